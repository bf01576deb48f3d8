"""The database as a whole: backups, restores, upgrades and the data folder's lock."""

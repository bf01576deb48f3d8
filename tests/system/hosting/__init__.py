"""Installing, and serving behind nginx."""

"""Writing hunts, maps and surveys."""

"""Tags for a page's scripts and styles."""

"""Pages in real browsers, against real servers."""

"""What any game needs, laid out as its package is, through Django's test client."""

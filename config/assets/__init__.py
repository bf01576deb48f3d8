"""Static files, and the digest under which each release serves them."""

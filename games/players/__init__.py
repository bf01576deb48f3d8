"""Who is asking and from where, what their profile shows, and their leaving."""

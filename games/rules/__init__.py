"""What the rules of any game share. Plain Python: nothing here knows the web or the database."""

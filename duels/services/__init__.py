"""The duel's side of the site: its models after each move, editions, trials and summaries."""

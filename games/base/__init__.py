"""What the rest stands on: refusals, limits, parsing, transactions, fast queries and the hub."""

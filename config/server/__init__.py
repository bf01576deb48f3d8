"""Running Daphne: its hooks, bodies, lanes of threads, the supervisor and the network."""

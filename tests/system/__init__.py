"""Real servers and commands, in processes of their own."""

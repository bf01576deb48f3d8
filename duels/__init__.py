"""The Sign of Destruction."""

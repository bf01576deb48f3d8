"""The only places where anything changes. Each is one transaction, and tells the room after it."""

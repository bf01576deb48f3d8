"""Reading a room: its table, decisions and permissions, each viewer's sight of it, the lobby."""

"""What runs on the server's event loop: sockets, and the keeper of bots and clocks."""

"""What any game needs: players, rooms, the move log, dice, sockets, the lobby and the API."""

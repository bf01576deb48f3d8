"""The least that Daphne can do: tell every socket of a path, with no Django and no database."""

from collections import defaultdict

rooms = defaultdict(set)


async def application(scope, receive, send):
    """A message is a number, and the push is that many bytes."""
    room = rooms[scope["path"]]
    await receive()
    await send({"type": "websocket.accept"})
    room.add(send)
    try:
        await send({"type": "websocket.send", "text": "hello"})
        while (message := await receive())["type"] == "websocket.receive":
            push = {"type": "websocket.send", "text": "x" * int(message["text"])}
            for tell in tuple(room):
                await tell(push)
    finally:
        room.discard(send)

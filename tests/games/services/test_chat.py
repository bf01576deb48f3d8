from tests.support.guests import seated


def test_chat_is_kept_with_the_room_as_text(masha, petya, stranger):
    path = f"/rooms/{seated(masha)}/chat"
    first = masha.ok("POST", path, {"text": "<img src=x>  привет"})
    petya.ok("POST", path, {"reaction": "cheers"})
    said = stranger.ok("GET", path)["messages"]
    assert [(m["name"], m["text"], m["reaction"], m["spectator"]) for m in said] == [
        ("Masha", "<img src=x> привет", None, False),
        ("Петя", "", "cheers", True),
    ]
    assert stranger.ok("GET", f"{path}?before={said[1]['id']}")["messages"] == [first]


def test_chat_is_limited_in_length_and_rate(masha, petya):
    path = f"/rooms/{seated(masha)}/chat"
    for body in ({"text": "x" * 501}, {"text": " "}, {"reaction": "boo"}):
        assert masha.refused("POST", path, body) == (422, "invalid")
    statuses = [masha.call("POST", path, {"text": "x" * 500}).status_code for _ in range(40)]
    assert statuses[:8] == [201] * 8
    assert 429 in statuses
    assert petya.call("POST", path, {"text": "hush"}).status_code == 201

from tests.guests import seated


def test_every_open_table_can_be_found(masha, stranger):
    rooms = [masha.open() for _ in range(13)]
    lobby = stranger.ok("GET", "/lobby")
    rest = stranger.ok("GET", "/lobby/open?offset=12")
    assert rest["count"] == 13
    assert [room["id"] for room in lobby["open"] + rest["rooms"]] == rooms[::-1]


def test_my_games_that_wait_for_me_come_first(masha, petya):
    mine, theirs = seated(masha, petya), seated(petya, masha)
    assert [room["id"] for room in masha.ok("GET", "/lobby")["mine"]] == [mine, theirs]


def test_an_upload_is_listed_for_its_uploader_alone(masha, petya):
    room = seated(masha)
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    uploaded = petya.ok("POST", "/records", masha.ok("GET", f"/rooms/{room}/record"))["id"]
    assert [each["id"] for each in petya.ok("GET", "/lobby/uploads")["rooms"]] == [uploaded]
    assert masha.ok("GET", "/lobby/uploads") == {"rooms": [], "count": 0}

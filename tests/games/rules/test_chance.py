import hashlib
import hmac

from games.models import Room
from games.rules.chance import FairChance, commitment_to, join_salts
from tests.support.guests import play_on

SECRET = bytes(range(32))


def test_the_documented_example():
    chance = FairChance(SECRET, join_salts(["00ff", "", "a1"]))
    assert commitment_to(SECRET).startswith("630dcd29")
    assert [chance.die() for _ in range(8)] == [2, 6, 4, 5, 4, 5, 1, 1]


def test_cards_do_not_disturb_the_dice():
    chance = FairChance(SECRET, "00ff,,a1")
    assert [(chance.pick(24), chance.die())[1] for _ in range(4)] == [2, 6, 4, 5]


def test_every_die_of_a_game_follows_the_formula_with_the_salts_as_sent(masha):
    room = masha.open()
    for salt in ("00FF", None, "a1"):
        masha.sit(room, "knight", salt=salt)
    commitment = masha.start(room)["commitment"]
    play_on(room, [masha], 60)
    secret = bytes.fromhex(Room.objects.get(id=room).secret)
    dice = [e["value"] for move in masha.moves(room) for e in move["events"] if e["type"] == "die"]
    digests = [hmac.digest(secret, b"dice:00FF,,a1:%d" % n, "sha256") for n in range(len(dice))]
    assert len(dice) > 20
    assert dice == [1 + int.from_bytes(digest) % 6 for digest in digests]
    assert commitment == hashlib.sha256(secret).hexdigest()


def test_each_room_has_a_secret_of_its_own(masha):
    assert len({masha.look(masha.open())["commitment"] for _ in range(3)}) == 3

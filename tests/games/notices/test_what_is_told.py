"""Which notices a room causes, to whom, and when."""

from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Job, Room
from games.services.play import decide_for_seat
from games.services.upkeep import Connected, report_presence
from tests.games.notices.helpers import deliver, look, subscribe
from tests.support.guests import play_on, seated


@pytest.fixture
def inbox(petya, push_service):
    return subscribe(petya, push_service)


def hand_over(guest, room):
    while (seen := guest.look(room))["to_act"] in seen["you"]:
        guest.move(room)


def quiet(guest, **hours_from_now):
    """In a zone with an odd offset, so that the server's own time would be wrong."""
    local = timezone.now() + timedelta(hours=5, minutes=45)
    times = {name: f"{local + timedelta(hours=n):%H:%M}" for name, n in hours_from_now.items()}
    guest.ok("PUT", "/me/quiet-hours", {**times, "zone": "Asia/Katmandu"})


@pytest.mark.no_cluster
def test_a_turn_is_told_once_until_its_player_has_acted(masha, petya, inbox):
    room = seated(masha, petya, clock="daily")
    deliver()
    assert inbox.titles() == ["The game has begun"]
    for begun in ("The game has begun. ", ""):
        hand_over(masha, room)
        deliver()
        [told] = inbox.take()
        assert (told["title"], told["body"]) == ("Your turn", f"{begun}Unicorn Hunt · Masha")
        assert (told["path"], told["waiting"]) == (f"/rooms/{room}", 1)
        for method in ("PUT", "DELETE"):
            masha.ok(method, f"/rooms/{room}/pause")
        deliver(hours=5)
        assert inbox.take() == []
        hand_over(petya, room)
    # The same time would make a browser take the second for a repeat of the first.
    assert len({each["time"] for each in inbox.received}) == 3


def test_each_device_is_told_in_its_language_and_names_stay_as_typed(guest, petya, push_service):
    host = guest('<b>%s {0} "Я"')
    inboxes = [subscribe(petya, push_service, Accept_Language=each) for each in ("en", "ru")]
    hand_over(host, seated(host, petya))
    deliver()
    [english], [russian] = (each.take() for each in inboxes)
    assert (english["title"], russian["title"]) == ("Your turn", "Ваш ход")
    assert russian["body"] == 'Игра началась. Охота на единорога · <b>%s {0} "Я"'


@pytest.mark.no_cluster
def test_a_player_who_is_looking_is_told_only_once_they_leave(masha, petya, inbox):
    room = seated(masha, petya, start=False)
    look(room, petya)
    masha.start(room)
    for _turn in range(2):
        hand_over(masha, room)
        deliver(minutes=2)
        hand_over(petya, room)
    hand_over(masha, room)
    deliver(minutes=2)
    assert inbox.take() == []
    look(room)
    deliver(seconds=30)
    assert inbox.titles() == ["Your turn"]


def test_a_hidden_tab_or_another_room_is_not_looking(masha, petya, inbox):
    room, other = seated(masha, petya), seated(masha, start=False)
    look(room, petya, hidden=[petya])
    look(other, petya)
    hand_over(masha, room)
    deliver()
    assert inbox.titles() == ["Your turn"]


@pytest.mark.parametrize("meanwhile", ["answered", "paused", "resigned"])
@pytest.mark.no_cluster
def test_a_turn_that_has_passed_is_not_told(masha, petya, inbox, meanwhile):
    room = seated(petya, masha)
    inbox.errors = [503] * 3
    deliver(seconds=12)
    assert inbox.requests
    if meanwhile == "answered":
        hand_over(petya, room)
    elif meanwhile == "paused":
        petya.ok("PUT", f"/rooms/{room}/pause")
    else:
        petya.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    deliver(minutes=5)
    assert inbox.take() == []
    if meanwhile == "paused":
        petya.ok("DELETE", f"/rooms/{room}/pause")
        deliver()
        assert inbox.titles() == ["Your turn"]


def test_nobody_is_called_to_a_game_alone(petya, inbox):
    seated(petya)
    deliver()
    assert inbox.take() == []


def test_a_clock_that_is_nearly_out_is_told_once(masha, petya, inbox):
    room = seated(petya, masha, clock="daily")
    deliver(hours=21, minutes=59)
    assert inbox.titles() == ["Your turn"]
    deliver(minutes=2)
    [told] = inbox.take()
    assert told["title"] == "Your clock is nearly out"
    assert 7100 < int(told["headers"]["TTL"]) <= 7200
    deliver(hours=2)
    while (seen := petya.look(room))["to_act"] == 0:
        Room.objects.filter(id=room).update(asked_at=timezone.now() - timedelta(days=1))
        decide_for_seat(room_id=room, seq=seen["seq"], action=seen["actions"][0])
    hand_over(masha, room)
    deliver(hours=23)
    assert inbox.take() == []


def test_a_pause_puts_the_warning_off(masha, petya, inbox):
    room = seated(petya, masha, clock="daily")
    deliver(hours=1)
    petya.ok("PUT", f"/rooms/{room}/pause")
    deliver(hours=30)
    petya.ok("DELETE", f"/rooms/{room}/pause")
    deliver(hours=20)
    assert inbox.titles() == ["Your turn"]
    deliver(hours=2)
    assert inbox.titles() == ["Your clock is nearly out"]


def test_quiet_hours_hold_a_notice_until_they_end_or_are_lifted(masha, petya, inbox):
    quiet(petya, start=-1, end=22)
    seated(petya, masha)
    deliver(hours=21, minutes=58)
    assert inbox.take() == []
    deliver(minutes=3)
    assert inbox.titles() == ["Your turn"]
    deliver(hours=2)
    seated(petya, masha)
    petya.ok("POST", f"/me/devices/{inbox.id}/test")
    deliver()
    assert inbox.titles() == ["Notices work"]
    petya.ok("DELETE", "/me/quiet-hours")
    deliver()
    assert inbox.titles() == ["Your turn"]


def test_a_clock_that_runs_out_at_night_is_told_before_bed(masha, petya, inbox):
    quiet(petya, start=18, end=26)
    seated(petya, masha, clock="daily")
    deliver(hours=17)
    assert inbox.titles() == ["Your turn"]
    deliver(minutes=40)
    assert inbox.titles() == ["Your clock is nearly out"]


def test_a_host_hears_of_newcomers_once_until_they_look_in(masha, petya, guest, inbox):
    room = seated(petya, start=False)
    petya.sit(room, "knight", bot="easy")
    deliver()
    assert inbox.take() == []
    masha.sit(room, "knight")
    deliver()
    guest("Bo").sit(room, "ranger")
    deliver()
    assert inbox.titles() == ["Masha sat down at your table"]
    report_presence(process="one", rooms={room: Connected([], 0, [petya.id])})
    guest("Cy").sit(room, "ranger")
    deliver()
    assert inbox.titles() == ["Cy sat down at your table"]


def test_one_who_sat_down_and_left_is_not_told_of(masha, petya, inbox):
    room = seated(petya, masha, start=False)
    masha.ok("POST", f"/rooms/{room}/leave")
    deliver()
    assert inbox.take() == []


def test_the_end_and_a_rematch_are_told_to_whoever_was_away(masha, petya, inbox, push_service):
    hers = subscribe(masha, push_service)
    room = seated(masha, petya, game="duel")
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    deliver()
    [told] = inbox.take()
    assert (told["title"], told["body"]) == ("The game is over", "You won! The Sign of Destruction")
    rematch = masha.ok("POST", f"/rooms/{room}/rematch")["id"]
    deliver()
    [told] = inbox.take()
    assert (told["title"], told["path"]) == ("Masha offers a rematch", f"/rooms/{rematch}")
    assert hers.take() == []
    petya.ok("POST", f"/rooms/{room}/rematch")
    deliver()
    assert hers.titles() == ["Петя sat down at your table"]
    masha.ok("POST", f"/rooms/{rematch}/cancel")
    deliver()
    assert [each["body"] for each in inbox.take()] == ["It was called off. The Sign of Destruction"]
    assert hers.take() == []


def test_whoever_saw_the_end_is_not_told_of_it(masha, petya, inbox):
    room = seated(masha, petya, game="duel")
    look(room, petya)
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    look(room)
    deliver()
    assert inbox.take() == []


@pytest.mark.no_cluster
def test_a_duels_notices_say_nothing_of_its_cards(masha, petya, inbox):
    room = seated(masha, petya, game="duel", clock="daily")
    for seed in range(8):
        play_on(room, [masha, petya], moves=3, seed=seed)
        deliver()
    bodies = {each["body"].removeprefix("The game has begun. ") for each in inbox.received}
    assert bodies == {"The Sign of Destruction · Masha"}


def test_a_notice_is_stored_with_its_cause_or_not_at_all(masha, petya, inbox):
    room = seated(petya, masha, start=False)
    deliver()
    with transaction.atomic():
        petya.start(room)
        assert Job.objects.filter(stage="waiting", asker=f"device {inbox.id}").exists()
        transaction.set_rollback(True)
    assert not Job.objects.filter(stage="waiting", heavy=False).exists()


def test_a_move_asks_nothing_more_where_nobody_has_a_device(masha, guest, inbox):
    room = seated(masha, guest("Bo"))
    with CaptureQueriesContext(connection) as queries:
        hand_over(masha, room)
    asked = [each["sql"] for each in queries]
    assert asked
    assert not [sql for sql in asked if "games_job" in sql or 'FROM "games_device"' in sql]

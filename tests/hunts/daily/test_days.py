"""One try a day, ranked by what its choices cost."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from games.models import Room
from games.rooms.table import read_table
from games.rules import solutions
from games.services.days import end_of, today
from games.services.solving_ahead import solve_each, unsolved_ahead
from games.services.tavern import change_tavern
from hunts.daily.country import role_on, rows_on
from hunts.evaluator import SOLVER
from hunts.models import Hunt
from hunts.rules.country import Country
from tests.games.clubs.helpers import found
from tests.games.helpers import fix_dice
from tests.hunts.daily.playing import play_out_try

DAY = date(2027, 3, 27)


@pytest.fixture(autouse=True)
def set_time(monkeypatch, db):
    def set_to(*time):
        monkeypatch.setattr(timezone, "now", lambda: datetime(*time, tzinfo=UTC))

    set_to(2027, 3, 27, 12)
    return set_to


def begin(guest):
    return guest.ok("POST", "/daily")["id"]


def finish(guest, level="easy", seed=1):
    room = begin(guest)
    fix_dice(room, seed)
    solutions.solved(SOLVER, read_table(room).rules)
    play_out_try(guest, room, level, seed)
    guest.call("GET", f"/rooms/{room}/review")
    return room


def give_up(guest):
    room = begin(guest)
    guest.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    return room


def test_each_day_has_a_valid_map_of_its_own_and_the_roles_take_turns():
    days = [DAY + timedelta(days=n) for n in range(30)]
    assert len({str(rows_on(day)) for day in days}) == len(days)
    assert not any(Country(rows_on(day)).defects() for day in days)
    assert len({role_on(day) for day in days[:3]}) == 3


def test_all_have_one_map_their_own_dice_and_one_try(masha, petya, stranger):
    first, again = (masha.call("POST", "/daily") for _ in range(2))
    hers, his = first.json(), petya.ok("POST", "/daily")
    assert (first.status_code, again.status_code, again.json()["id"]) == (201, 200, hers["id"])
    assert (hers["status"], hers["visibility"], hers["options"]["clock"]) == (
        "playing",
        "private",
        "none",
    )
    assert hers["setup"] == his["setup"]
    assert hers["setup"]["map"]["rows"] == stranger.ok("GET", "/daily")["map"]["rows"]
    assert hers["commitment"] != his["commitment"]
    assert give_up(masha) == begin(masha) == hers["id"]
    assert stranger.refused("POST", "/daily")[0] == 401


def test_nobody_helps_and_no_standing_shows_until_it_ends(masha, petya):
    room = begin(masha)
    seen = masha.look(room)
    assert (seen["can"], seen["can_by_seat"], seen["hides_standing"]) == (
        ["resign"],
        [["resign"]],
        True,
    )
    assert seen["odds"]
    for guest, method, path, body in [
        (masha, "PUT", "seats/0/stand-in", None),
        (masha, "POST", "cancel", None),
        (masha, "PUT", "listing", None),
        (masha, "GET", "standings", None),
        (petya, "POST", "knocks", {"character": "knight"}),
    ]:
        assert guest.refused(method, f"/rooms/{room}/{path}", body) == (403, "forbidden")
    give_up(masha)
    masha.ok("GET", f"/rooms/{room}/standings")


def test_better_choices_rank_higher_and_a_hunt_that_was_given_up_ranks_last(masha, petya, guest):
    olya, late = guest("Olya"), guest("Late")
    give_up(olya)
    rooms = [finish(petya), finish(masha, "strong")]
    begin(late)
    day = masha.ok("GET", "/daily")
    best, worse, last = day["ranking"]
    assert [each["player"] for each in day["ranking"]] == [masha.id, petya.id, olya.id]
    assert (best["grade"], last["cost"], last["turns"]) == (5, None, None)
    review = petya.ok("GET", f"/rooms/{rooms[0]}/review")
    costs = [each["cost"] for each in review["decisions"]]
    assert best["cost"] < worse["cost"] == pytest.approx(sum(costs) / len(costs), abs=1e-4)
    assert (worse["turns"], worse["room"]) == (review["seats"][0]["end"], rooms[0])
    assert (day["yours"]["room"], day["yours"]["place"], day["run"]) == (rooms[1], 1, 1)


def test_others_hunts_open_once_your_own_is_over(masha, petya, stranger, set_time):
    def shown_to(guest):
        return guest.ok("GET", f"/daily?date={DAY}")["ranking"][0]["room"]

    room = give_up(masha)
    assert (shown_to(stranger), shown_to(petya)) == (None, None)
    begin(petya)
    assert shown_to(petya) is None
    assert room not in petya.request("GET", "/daily").text
    set_time(2027, 3, 28, 12)
    assert (shown_to(stranger), shown_to(petya)) == (room, None)


def test_a_hunt_begun_before_a_midnight_that_the_server_missed_counts_for_its_day(masha, set_time):
    set_time(2027, 3, 27, 23, 58)
    room = begin(masha)
    set_time(2027, 3, 28, 9)
    assert masha.ok("GET", "/daily")["yours"] is None
    masha.move(room)
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    assert begin(masha) != room
    assert [each["room"] for each in masha.ok("GET", f"/daily?date={DAY}")["ranking"]] == [room]
    assert masha.ok("GET", "/daily")["ranking"] == []


def days_unsolved():
    by_map = {json.loads(each.terms)[0].get("map", ""): each for each in unsolved_ahead()}
    return {name: each for name, each in by_map.items() if name.startswith("daily:")}


@pytest.mark.no_cluster
def test_today_and_tomorrow_are_solved_ahead_and_after_a_night_that_was_missed(set_time, tmp_path):
    before = solutions.kept_in()
    solutions.keep_in(tmp_path)
    try:
        today, tomorrow = days_unsolved().values()
        # A long job comes while it is being solved, and goes.
        busy = iter([False, True, True])
        solve_each([tomorrow], unless=lambda: next(busy, False))
        assert list(days_unsolved().values()) == [today]
        set_time(2027, 3, 28, 9)
        assert list(days_unsolved()) == ["daily:2027-03-29"]
    finally:
        solutions.keep_in(before)


@pytest.mark.parametrize(
    ("day", "hours"), [(date(2027, 3, 27), 23), (date(2027, 10, 30), 25), (date(2027, 6, 1), 24)]
)
def test_a_day_ends_by_the_taverns_wall_clock_through_daylight_saving(day, hours, set_time):
    change_tavern(time_zone="Europe/Berlin", day_begins=4)
    begins, ends = (end_of(each).astimezone(UTC) for each in (day - timedelta(days=1), day))
    assert ends - begins == timedelta(hours=hours)
    for minutes in range(-30, hours * 60 + 60, 30):
        set_time(*(begins + timedelta(minutes=minutes)).timetuple()[:5])
        assert today() == day + timedelta(days=minutes // (hours * 60))


def test_a_past_day_is_played_unranked_and_a_coming_one_is_not_shown(masha):
    day = masha.ok("GET", "/daily?date=2027-03-01")
    room = masha.open(**day["options"])
    masha.sit(room, day["character"])
    assert masha.start(room)["setup"]["map"]["rows"] == day["map"]["rows"]
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    assert masha.ok("GET", "/daily?date=2027-03-01")["ranking"] == []
    assert masha.refused("GET", "/daily?date=2027-03-28") == (404, "not_found")
    for written in ("tomorrow", "0001-01-01", "2027-02-30"):
        assert masha.refused("GET", f"/daily?date={written}") == (422, "invalid")
        assert masha.request("GET", f"/daily?date={written}").status_code == 422


def test_a_club_has_its_members_day_and_week_and_a_run_counts_finished_days(masha, petya, guest):
    olya = guest("Olya")
    club = found(masha, petya)["id"]
    for ago in (3, 1):
        earlier = finish(masha, seed=ago)
        Hunt.objects.filter(room_id=earlier).update(day=DAY - timedelta(days=ago))
    assert masha.ok("GET", "/daily")["run"] == 1
    finish(masha)
    finish(petya, "strong")
    give_up(olya)
    day = masha.ok("GET", f"/daily?club={club}")
    assert [each["player"] for each in day["ranking"]] == [petya.id, masha.id]
    assert [(each["player"], each["days"]) for each in day["week"]] == [
        (masha.id, 3),
        (petya.id, 1),
    ]
    assert day["run"] == 2
    assert olya.refused("GET", f"/daily?club={club}") == (403, "forbidden")


def test_a_run_is_counted_past_a_week(masha):
    for ago in (11, *range(9, 0, -1)):
        room = give_up(masha)
        Room.objects.filter(id=room).update(winner=0)
        Hunt.objects.filter(room_id=room).update(day=DAY - timedelta(days=ago))
    assert masha.ok("GET", "/daily")["run"] == 9


def test_a_player_who_has_gone_leaves_the_ranking(masha, petya):
    room = begin(masha)
    masha.ok("DELETE", "/me")
    assert Room.objects.get(id=room).over
    assert petya.ok("GET", "/daily")["ranking"] == []

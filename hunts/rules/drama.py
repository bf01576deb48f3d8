"""A hunt's big moments, and the throws on which the Unicorn or a life hangs."""

from msgspec.structs import replace

from games.rules.drama import GREAT, NOTABLE, STAGED, HeldThrow, Highlight, highlight
from games.rules.ruleset import Event, Json
from hunts.rules.foes import Foe
from hunts.rules.hunter import Contest, Hunter
from hunts.rules.outcomes import Forecast
from hunts.rules.state import HouseRules, HuntState

#: By the event's type.
_HIGHLIGHTS = {
    "unicorn_captured": ("capture", STAGED),
    "unicorn_fled": ("escape", STAGED),
    "unicorn_taken": ("taken", STAGED),
    "unicorn_kept": ("kept", NOTABLE),
    "fell": ("fall", STAGED),
    "unicorn_left": ("sighting", GREAT),
    "ended": ("end", GREAT),
    "maiden_joined": ("maiden", NOTABLE),
}
#: A fight won at no more than this chance is an upset.
_LONG_ODDS = 0.3


def highlights_in(events: list[Event]) -> list[Highlight]:
    return [
        highlight(index, found[0], event["seat"], found[1])
        for index, event in enumerate(events)
        if (found := _kind_and_weight(event))
    ]


def _kind_and_weight(event: Event) -> tuple[str, int] | None:
    if event["type"] == "tracking" and not event["won"]:
        return "lost_trail", NOTABLE
    if event["type"] == "contest" and event["contest"] == Contest.FIGHT and event["won"]:
        return ("upset", NOTABLE) if event["chance"] <= _LONG_ODDS else None
    return _HIGHLIGHTS.get(event["type"])


def held_throws_in(state: HuntState, events: list[Event], house: HouseRules) -> list[HeldThrow]:
    held: list[HeldThrow] = []
    for index, event in enumerate(events):
        if event.get("purpose") == "snake":
            kind, first, last = "snake", index, index
            needs = _snake_needs(state, events, event["seat"])
        elif event["type"] == "tracking":
            kind, first, last = "tracking", index - 2, index - 1
            needs = _tracking_needs(events[first:index], event)
        elif event["type"] == "unicorn_chooses":
            kind, first, last = "choice", index + 1, index + len(event["throwers"])
            needs = {"throwers": event["throwers"]}
        elif event.get("contest") == Contest.FIGHT:
            kind, first, last = "fight", index - 2, index - 1
            needs = _fight_needs(state, events, index, house)
        else:
            continue
        if needs:
            held.append(
                HeldThrow(first=first, last=last, seat=event["seat"], kind=kind, needs=needs)
            )
    return held


def _tracking_needs(dice: list[Event], tracking: Event) -> Json | None:
    on_the_dice = tracking["needed"] - tracking["total"] + sum(die["value"] for die in dice)
    last_die = on_the_dice - dice[0]["value"]
    return {"total": on_the_dice, "last_die": last_die} if tracking["chance"] < 1 else None


def _snake_needs(state: HuntState, events: list[Event], seat: int) -> Json | None:
    hunter = _before(state, seat, events)
    # A bite is no wound, so it does not scare the Unicorn.
    return {"stake": "life"} if hunter is None or hunter.life == 1 else None


def _fight_needs(state: HuntState, events: list[Event], at: int, house: HouseRules) -> Json | None:
    """`at` is the place of a pair's result, which may be a tie."""
    sums, own_die = events[at], events[at - 1]
    chance = next(event["chance"] for event in events[at:] if event["type"] == "contest")
    stake = _stake(_before(state, sums["seat"], events), Foe(sums["foe"]), house)
    if not stake or chance in (0, 1):
        return None
    return {
        "stake": stake,
        "foe": sums["foe"],
        "last_die": sums["foe_total"] - own_die["bonus"] + 1,
    }


def _stake(hunter: Hunter | None, foe: Foe, house: HouseRules) -> str | None:
    if hunter is None:
        return "life"
    defeat = Forecast(hunter, house).defeat(foe)
    if defeat.hunter is None:
        return "life"
    return "unicorn" if hunter.unicorn and not defeat.hunter.unicorn else None


def _before(state: HuntState, seat: int, events: list[Event]) -> Hunter | None:
    """The sheet with the move's gains and losses undone. None if the hunter fell in it."""
    if (hunter := state.hunters[seat]) is None:
        return None
    led = next((each["seat"] for each in events if each["type"] == "unicorn_chooses"), state.leader)
    told = {event["type"] for event in events}
    for event in events:
        if event["type"] == "changed":
            hunter = hunter.changed(event["figure"], -event["by"])
    return replace(
        hunter,
        dog=hunter.dog or "dog_lost" in told,
        maiden="maiden_lost" in told or (hunter.maiden and "maiden_joined" not in told),
        unicorn=seat == led or "unicorn_fled" in told,
    )

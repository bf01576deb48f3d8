"""The chase: the marked hex, who is on the Unicorn's heels, and its choice among them."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import prod

from msgspec.structs import replace

from games.rules.chance import Chance
from games.rules.ruleset import Event, Json, Step
from hunts.rules.hunter import Hunter
from hunts.rules.order import seat_event
from hunts.rules.renown import renown_for
from hunts.rules.state import Chase, ChaseState

#: The most hexes in a ride.
RIDE = 2
#: Added to the leader's die, beside their Renown.
LEADER_BONUS = 1
_FACES = range(1, 7)


def mark(state: ChaseState) -> Step[ChaseState]:
    """As a round begins. A turn that will be missed on the marked hex counts as staying."""
    if (leader := state.leader) is None:
        return Step(replace(state, chase=None), [])
    marked = _hunter(state, leader).at
    staying = tuple(
        seat
        for seat in sorted(state.delayed)
        if (hunter := state.hunters[seat]) and hunter.at == marked and may_pursue(hunter)
    )
    events = [seat_event(state, "marked", leader, at=marked)]
    events += [seat_event(state, "on_heels", seat) for seat in staying]
    return Step(replace(state, chase=Chase(marked, staying)), events)


def may_pursue(hunter: Hunter) -> bool:
    return hunter.can_capture and not hunter.unicorn


def is_on_heels(hunter: Hunter, to: str, chase: Chase | None) -> bool:
    """If their walk ends there."""
    return chase is not None and to == chase.marked and may_pursue(hunter)


def is_outshone(hunter: Hunter | None, leader: Hunter) -> bool:
    """No dice could win them the choice."""
    own = renown_for(hunter.points) if hunter else 0
    return not chances_to_lead((renown_for(leader.points) + LEADER_BONUS, own))[1]


def bonuses_in(state: ChaseState) -> dict[int, int]:
    """By seat, for all who would throw if the round ended now. The leader is first."""
    if (leader := state.leader) is None or state.chase is None or not state.chase.on_heels:
        return {}
    return {
        seat: renown_for(_hunter(state, seat).points) + LEADER_BONUS * (seat == leader)
        for seat in (leader, *state.chase.on_heels)
    }


def throwers_of(bonuses: dict[int, int], leader: int | None) -> list[Json]:
    figures = tuple(bonuses.values())
    chances = chances_to_lead(figures) if leader in bonuses else _chances_among(figures)
    return [
        {"seat": seat, "bonus": bonus, "chance": float(chance)}
        for (seat, bonus), chance in zip(bonuses.items(), chances, strict=True)
    ]


def choose(state: ChaseState, chance: Chance) -> Step[ChaseState]:
    """The Unicorn chooses. Its leader keeps it on a tie, and otherwise the tied throw again."""
    bonuses, events = bonuses_in(state), list[Event]()
    leader = next(iter(bonuses))
    while len(bonuses) > 1:
        again = {"again": True} if events else {}
        throwers = throwers_of(bonuses, leader)
        events.append(seat_event(state, "unicorn_chooses", leader, throwers=throwers, **again))
        totals = {}
        for seat, bonus in bonuses.items():
            die = chance.die()
            totals[seat] = die + bonus
            events.append(seat_event(state, "die", seat, value=die, purpose="choice", bonus=bonus))
        highest = [seat for seat in totals if totals[seat] == max(totals.values())]
        bonuses = {seat: bonuses[seat] for seat in ([leader] if leader in highest else highest)}
    [chosen] = bonuses
    if chosen == leader:
        events.append(seat_event(state, "unicorn_kept", leader))
    else:
        whence = {"from": leader, "at": _hunter(state, chosen).at}
        events.append(seat_event(state, "unicorn_taken", chosen, **whence))
    hunters = tuple(
        hunter and replace(hunter, unicorn=seat == chosen)
        for seat, hunter in enumerate(state.hunters)
    )
    return Step(replace(state, hunters=hunters, chase=None), events)


@cache
def chances_to_lead(bonuses: tuple[int, ...]) -> tuple[Fraction, ...]:
    """After the choice, for the leader, who is first, and for each on its heels."""
    leader, *others = bonuses
    shares = _shares(tuple(others), leader)
    return (1 - sum(shares, Fraction(0)), *shares)


@cache
def _chances_among(bonuses: tuple[int, ...]) -> tuple[Fraction, ...]:
    """Among pursuers alone, where the tied throw again."""
    if len(bonuses) == 1:
        return (Fraction(1),)
    shares = _shares(bonuses, None)
    # A tie of all begins afresh, so it does not count.
    return tuple(each / sum(shares) for each in shares)


def _shares(bonuses: tuple[int, ...], leader: int | None) -> list[Fraction]:
    """Each one's chance to come out highest and beat the leader, or with none, some other."""
    ways: Counter[tuple[int, ...]] = Counter()
    for tied, total, rest in _highest(bonuses):
        if leader is not None:
            ways[tied] += rest * _below(leader, total)
        elif len(tied) < len(bonuses):
            ways[tied] += rest
    shares = [Fraction(0)] * len(bonuses)
    for tied, count in ways.items():
        again = _chances_among(tuple(bonuses[each] for each in tied))
        for each, part in zip(tied, again, strict=True):
            shares[each] += count * part
    return [each / len(_FACES) ** (len(bonuses) + (leader is not None)) for each in shares]


@cache
def _highest(bonuses: tuple[int, ...]) -> list[tuple[tuple[int, ...], int, int]]:
    """Who may share the highest total, that total, and the ways for the rest to fall short."""
    places, found = range(len(bonuses)), []
    for total in (max(bonuses, default=0) + die for die in _FACES):
        able = [each for each in places if total - bonuses[each] in _FACES]
        below = [_below(bonus, total) for bonus in bonuses]
        for count in range(1, len(able) + 1):
            for tied in combinations(able, count):
                found.append((tied, total, prod(below[n] for n in places if n not in tied)))
    return found


def _below(bonus: int, total: int) -> int:
    return sum(die + bonus < total for die in _FACES)


def _hunter(state: ChaseState, seat: int) -> Hunter:
    hunter = state.hunters[seat]
    assert hunter is not None
    return hunter

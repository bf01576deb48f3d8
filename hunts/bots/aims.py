"""What a strong hunter is after: how good each way for a turn to end is."""

from collections.abc import Container
from math import exp, factorial, sqrt, tanh
from typing import Protocol

from msgspec.structs import replace

from hunts.bots.plan import Plan
from hunts.rules.hunter import BUILDS, FULL_LIFE, HEALING_PRICE, POINTS_TO_CAPTURE, Hunter, Role
from hunts.rules.outcomes import Ending
from hunts.rules.renown import MOST_RENOWN, POINTS_FOR_RENOWN
from hunts.rules.state import HuntState, RoundState, Variant

# What the plan leaves out, in turns.
TURNS_PER_POINT = 0.02
#: Points also count towards a capture, and the more so the nearer they are to it.
TURNS_FOR_ALL_POINTS = 10
TURNS_PER_FIGURE = 0.5
TURNS_PER_RENOWN = 2.5

# A careful hunter's usual turn, for guessing how the points will stand at a round limit.
LIFE_LOST_PER_TURN = 0.1
POINTS_PER_TURN = {Role.KNIGHT: 0.7, Role.RANGER: 0.45, Role.AMAZON: 0.35}
#: Fewer turns than this are too few to find the Unicorn and lead it home.
SHORTEST_SEARCH = 5
#: A win on points counts a little less, so that a hunter who is sure of one still hunts.
WIN_ON_POINTS = 0.9


class Aim(Protocol):
    def worth(self, at: str, fate: Ending) -> float: ...


class Unicorn:
    """To bring it home in the fewest turns."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    def worth(self, at: str, fate: Ending) -> float:
        plan, hunter = self.plan, fate.hunter
        if hunter is None:
            return 0
        at = plan.country.city if fate.sent_home else at
        value = plan.value(hunter, at)
        if hunter.can_heal and not hunter.unicorn:
            value = max(value, self._after_healing(hunter, at))
        # Extras count for less as the win nears, or a rich hunter would dawdle at the gate.
        return value + plan.rate * ((1 - value) * self._extra_turns(hunter) - fate.delayed)

    def _after_healing(self, hunter: Hunter, at: str) -> float:
        plan = self.plan
        bought = min(FULL_LIFE - hunter.life, hunter.points // HEALING_PRICE)
        spent = bought * HEALING_PRICE
        healed = replace(hunter, life=hunter.life + bought, points=hunter.points - spent)
        turns = plan.roads.length[at] + self._extra_turns(hunter) - self._extra_turns(healed)
        return plan.value(healed, plan.country.city) - plan.rate * turns

    def _extra_turns(self, hunter: Hunter) -> float:
        points = min(hunter.points, POINTS_TO_CAPTURE)
        figures = hunter.strength + hunter.agility - sum(BUILDS[hunter.role])
        turns = TURNS_PER_POINT * points + TURNS_PER_FIGURE * figures
        if self.plan.house.renown:
            turns += TURNS_PER_RENOWN * min(points / POINTS_FOR_RENOWN, MOST_RENOWN)
        if not hunter.can_capture:
            turns += TURNS_FOR_ALL_POINTS * (points / hunter.points_to_capture) ** 3
        return turns


class UnicornOrPoints:
    """The chance to win a hunt with a round limit, by either road. A rough one."""

    def __init__(
        self, plan: Plan, state: HuntState, seat: int, rounds: int, variant: Variant
    ) -> None:
        self.plan, self.unicorn = plan, Unicorn(plan)
        #: Whether a led Unicorn may finish its way home past the limit.
        self._overtime = variant.warming
        #: The turns that this seat has after this one.
        self.left = max(0, rounds - state.round)
        yet_to_play: Container[int] = range(seat, len(state.hunters))
        if variant.together and isinstance(state, RoundState):
            yet_to_play = state.unfinished
        rivals = [
            _Forecast(hunter, self.left + (other in yet_to_play)).points
            for other, hunter in enumerate(state.hunters)
            if other != seat and other not in state.resigned
        ]
        self.to_beat = max(rivals, default=None)
        self.seats = 1 + len(rivals)

    def worth(self, at: str, fate: Ending) -> float:
        country, hunter = self.plan.country, fate.hunter
        left = max(0, self.left - fate.delayed)
        at = country.city if fate.sent_home or hunter is None else at
        steps = 0 if self._overtime else country.steps_home[at]
        lead = self.unicorn.worth(at, fate._replace(delayed=False))
        # The Unicorn, and any search for it, pays only while there is time to walk home.
        if hunter and hunter.unicorn:
            lead *= steps <= left
        else:
            lead *= tanh(max(0, left - steps) / 10)
        # Without that lead, every seat is as likely to bring it home before the limit.
        at_limit = exp(-self.plan.rate * self.seats * max(0, left - SHORTEST_SEARCH))
        by_points = WIN_ON_POINTS * self._by_points(hunter, left)
        return lead + (1 - lead) * ((1 - at_limit) / self.seats + at_limit * by_points)

    def _by_points(self, hunter: Hunter | None, left: int) -> float:
        if hunter is None and not left:
            return 0
        if self.to_beat is None:
            return 1
        own, spread = _Forecast(hunter, left), 2 + 2 * sqrt(min(left, 30))
        ahead = [(points - self.to_beat) / spread for points in (own.standing, own.fallen)]
        # Flatter than a bell curve's tails, so that points always count for something.
        standing, fallen = (0.5 + lead / (2 + 2 * abs(lead)) for lead in ahead)
        return own.survival * standing + (1 - own.survival) * fallen


class _Forecast:
    """A seat's points after so many more turns, if its hunter is still standing and if not."""

    def __init__(self, hunter: Hunter | None, turns: int) -> None:
        hunter = hunter or Hunter.setting_out(Role.KNIGHT, "")
        losses = LIFE_LOST_PER_TURN * turns
        self.survival = exp(-losses) * sum(losses**n / factorial(n) for n in range(hunter.life))
        # A hunter with little Life left has to pass up the fights that pay.
        bold_turns = min(turns, hunter.life / LIFE_LOST_PER_TURN)
        self.standing = hunter.points + POINTS_PER_TURN[hunter.role] * bold_turns
        self.fallen = POINTS_PER_TURN[Role.KNIGHT] * min(turns / 3, 15)
        self.points = self.survival * self.standing + (1 - self.survival) * self.fallen

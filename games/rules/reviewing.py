"""Was it the dice or me? A game's standings and its review, from any game's evaluator."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from games.rules.evaluation import (
    Evaluator,
    Foresighted,
    Option,
    Solver,
    Standing,
    Teacher,
    Unit,
    best_of,
)
from games.rules.ruleset import Action, Event, Json, Ruleset, Sight
from games.rules.turns import facing

#: Of each seat's habits, costliest decisions and biggest throws.
_HIGHLIGHTS = 3
#: A habit is a mistake made so many times, which accounts for this share of what choices cost.
_HABITUAL, _LEAST_SHARE = 3, 0.1
_PLACES = 6
NOT_ON_OFFER = ("join", "resign")


class Logged(NamedTuple):
    seq: int
    seat: int | None
    action: Action
    events: list[Event]
    #: After it, as stored.
    state: Json


@dataclass(frozen=True)
class Judge:
    """A game's evaluator at one table, in the unit that suits all who ever sat there."""

    rules: Ruleset[Any]
    solver: Solver
    evaluator: Evaluator
    seats: int

    @property
    def unit(self) -> Unit:
        return self.solver.unit(self.seats)

    def standing(self, shown: Json) -> Standing:
        standing = self.evaluator.standing(shown)
        return standing if self.speaks_unit(standing) else [1.0]

    def public_standing(self, state: Any) -> Standing:
        standing = self.standing(self.rules.show_state(state, frozenset()))
        over = self.rules.to_act(state) is None
        return at_the_end(standing, self.unit, self.rules.winner(state)) if over else standing

    def standing_after(
        self, before: Any, move: Logged, after: Any, sight: Sight = frozenset()
    ) -> Standing:
        """Of the states on both sides of a move. With no die in it, it is that choice's worth."""
        rules, seat = self.rules, move.seat
        if seat is None or move.action["type"] in NOT_ON_OFFER or rules.to_act(after) is None:
            return self.public_standing(after)
        shown = rules.show_state(after, sight)
        if not self._foresighted:
            return self.standing(shown)
        seen = rules.show_state(facing(rules, before, seat), sight)
        standing = self._foresighted.outcome(seat, seen, move.action, move.events, shown)
        return standing if self.speaks_unit(standing) else [1.0]

    @cached_property
    def _foresighted(self) -> Foresighted | None:
        return self.evaluator if isinstance(self.evaluator, Foresighted) else None

    def speaks_unit(self, standing: Standing) -> bool:
        """A lone player is judged in turns. To a latecomer's review they were simply ahead."""
        return self.solver.unit(len(standing)) == self.unit


def at_the_end(standing: Standing, unit: Unit, winner: int | None) -> Standing:
    """By the result, which a position need not show, as after a resignation."""
    return [float(unit == "chance" and seat == winner) for seat in range(len(standing))]


def rounded(standing: Standing) -> Standing:
    return [round(float(each), _PLACES) for each in standing]


def review_game(
    judge: Judge,
    moves: Iterable[Logged],
    winner: int | None,
    taken_over: Mapping[int, int] | None = None,
) -> tuple[Json, list[Standing]]:
    """The API's Review, and the standing after each move.

    `taken_over` has, by seat, the last move before its player came. Up to it there is no lesson.
    """
    ledger = _Ledger(judge, taken_over or {})
    for move in moves:
        ledger.enter(move)
    return ledger.close(winner), ledger.standings


@dataclass
class _Account:
    """One seat's part."""

    play: float = 0
    others: float = 0
    mistakes: list[Json] = field(default_factory=list)
    throws: list[Json] = field(default_factory=list)
    #: By the kind of mistake: each cost, and the evaluator's margin there.
    lapses: dict[str, list[tuple[float, float]]] = field(default_factory=dict)

    def habits(self) -> list[Json]:
        """Small costs of one kind add up to more than any of them shows."""
        found = []
        for kind, lapses in self.lapses.items():
            costs, margins = zip(*lapses, strict=True)
            cost = round(sum(costs), _PLACES)
            if len(costs) >= _HABITUAL and cost > max(*margins, _LEAST_SHARE * abs(self.play)):
                found.append({"kind": kind, "decisions": len(costs), "cost": cost})
        return _greatest(found, "cost")


class _Ledger:
    def __init__(self, judge: Judge, taken_over: Mapping[int, int]) -> None:
        self.standings: list[Standing] = []
        self._taken_over = taken_over
        self._teacher = judge.evaluator if isinstance(judge.evaluator, Teacher) else None
        self._judge, self._rules, self._in_turns = judge, judge.rules, judge.unit == "turns"
        self._accounts = [_Account() for _ in range(judge.seats)]
        self._decisions: list[Json] = []
        self._state: Any = None
        self._turns = 0

    def enter(self, move: Logged) -> None:
        before, self._state = self._state, self._rules.load(move.state)
        self.standings.append(rounded(self._judge.standing_after(before, move, self._state)))
        begun = self._judge.evaluator.turns_taken(move.events) if self._in_turns else 0
        self._turns += begun
        if move.seat is None:
            return
        if move.action["type"] in NOT_ON_OFFER:
            self._upset(*self.standings[-2:])
        else:
            self._judge_move(move, move.seat, facing(self._rules, before, move.seat), begun)

    def close(self, winner: int | None) -> Json:
        if self._rules.to_act(self._state) is not None:
            # Its room was closed, or a cup awarded it.
            last = self.standings[-1]
            self._upset(last, at_the_end(last, self._judge.unit, winner))
        seats, start = [], _filled(self.standings[0], self._judge.seats)
        for seat, account in enumerate(self._accounts):
            end = self._turns if self._in_turns else int(seat == winner)
            play, others = round(account.play, _PLACES), round(account.others, _PLACES)
            luck = round(end - start[seat] - play - others, _PLACES)
            figures = {"start": start[seat], "play": play, "others": others, "luck": luck}
            mistakes = [self._with_ways(self._with_reasons(each)) for each in account.mistakes]
            highlights = {
                "habits": account.habits(),
                "mistakes": mistakes,
                "throws": account.throws,
            }
            seats.append({"seat": seat, **figures, "end": end, **highlights})
        return {"unit": self._judge.unit, "seats": seats, "decisions": self._decisions}

    def _with_reasons(self, mistake: Json) -> Json:
        """For every choice but the best, since a reader may try any of them."""
        if not self._teacher:
            return mistake
        seat, shown, choices = mistake["seat"], mistake["state"], list(mistake["choices"])
        options = list(map(Option, (each["action"] for each in choices), mistake["odds"]))
        best = options[best_of([[each["worth"]] for each in choices], 0, self._judge.unit)]
        for place, option in enumerate(options):
            if option is not best:
                reason = self._teacher.reason(seat, shown, option, best)
                choices[place] = choices[place] | {"reason": reason}
        return mistake | {"choices": choices}

    def _with_ways(self, mistake: Json) -> Json:
        evaluator, seat, shown = self._judge.evaluator, mistake["seat"], mistake["state"]
        if not isinstance(evaluator, Foresighted):
            return mistake
        ways = [evaluator.way_on(seat, shown, choice["action"]) for choice in mistake["choices"]]
        return mistake | {"ways": ways}

    def _upset(self, before: Standing, after: Standing) -> None:
        """Joining, resigning and closing the room are neither luck nor a choice on offer."""
        count = self._judge.seats
        for account, was, now in zip(
            self._accounts, _filled(before, count), _filled(after, count), strict=True
        ):
            # The present turn is among those taken as well as among those that were still needed.
            account.others += now - was + self._in_turns

    def _judge_move(self, move: Logged, seat: int, before: Any, begun: int) -> None:
        judge, rules, sight = self._judge, self._rules, frozenset({seat})
        shown, actions = rules.show_state(before, sight), rules.actions(before)
        worths = [rounded(each) for each in judge.evaluator.worths(seat, shown, actions)]
        if not judge.speaks_unit(worths[0]):
            worths = [[1.0]] * len(actions)
        better = best_of(worths, seat, judge.unit)
        taken, best = worths[actions.index(move.action)], worths[better]
        account = self._accounts[seat]
        if any(event["type"] == "die" for event in move.events):
            self._note_throw(move, seat, before, taken, begun)
        if len(actions) < 2:
            return
        account.play += taken[seat] - best[seat]
        for other, (given, spared) in enumerate(zip(taken, best, strict=True)):
            if other != seat:
                self._accounts[other].others += given - spared
        cost = round(abs(taken[seat] - best[seat]), _PLACES)
        choices = [{"action": a, "worth": w[seat]} for a, w in zip(actions, worths, strict=True)]
        decision = {"seq": move.seq, "seat": seat, "cost": cost, "choices": choices}
        self._decisions.append(decision)
        if not cost or move.seq <= self._taken_over.get(seat, 0):
            return
        margin = judge.evaluator.margin(shown)
        if kind := self._teacher and self._teacher.habit(seat, shown, move.action, actions[better]):
            account.lapses.setdefault(kind, []).append((cost, margin))
        if cost > margin:
            position = {"state": shown, "odds": rules.odds(before), "margin": margin}
            mistake = {**decision, "action": move.action, **position}
            account.mistakes = _greatest([*account.mistakes, mistake], "cost")

    def _note_throw(
        self, move: Logged, seat: int, before: Any, expected: Standing, begun: int
    ) -> None:
        """For every seat, since a rival's dice can decide one's game."""
        came = self._judge.standing_after(before, move, self._state, frozenset({seat}))
        # In turns, what was expected counts the present one, and what is left does not.
        over = self._in_turns and self._rules.to_act(self._state) is None
        for account, was, now in zip(self._accounts, expected, came, strict=False):
            swing = round(now + begun + over - was, _PLACES)
            throw = {"seq": move.seq, "seat": seat, "swing": swing}
            account.throws = _greatest([*account.throws, throw], "swing")


def _filled(standing: Sequence[float], seats: int) -> Standing:
    """A seat that nobody had taken yet had no chance."""
    return [*standing, *[0.0] * (seats - len(standing))]


def _greatest(entries: list[Json], figure: str) -> list[Json]:
    telling = (entry for entry in entries if entry[figure])
    return sorted(telling, key=lambda entry: -abs(entry[figure]))[:_HIGHLIGHTS]

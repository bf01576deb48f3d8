"""Was it the dice or me? A game's standings and its review, from any game's evaluator."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.rules.evaluation import Evaluator, Solver, Standing, Unit, best_of
from games.rules.ruleset import Action, Event, Json, Ruleset
from games.rules.turns import facing

#: Of each seat's costliest decisions, and of its biggest throws.
_HIGHLIGHTS = 3
_PLACES = 6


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

    def speaks_unit(self, standing: Standing) -> bool:
        """A lone player is judged in turns. To a latecomer's review they were simply ahead."""
        return self.solver.unit(len(standing)) == self.unit


def at_the_end(standing: Standing, unit: Unit, winner: int | None) -> Standing:
    """By the result, which a position need not show, as after a resignation."""
    return [float(unit == "chance" and seat == winner) for seat in range(len(standing))]


def rounded(standing: Standing) -> Standing:
    return [round(float(each), _PLACES) for each in standing]


def review_game(
    judge: Judge, moves: Iterable[Logged], winner: int | None
) -> tuple[Json, list[Standing]]:
    """The Review of docs/reviews.md, and the standing after each move."""
    ledger = _Ledger(judge)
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


class _Ledger:
    def __init__(self, judge: Judge) -> None:
        self.standings: list[Standing] = []
        self._judge, self._rules, self._in_turns = judge, judge.rules, judge.unit == "turns"
        self._accounts = [_Account() for _ in range(judge.seats)]
        self._decisions: list[Json] = []
        self._state: Any = None
        self._turns = 0

    def enter(self, move: Logged) -> None:
        before, self._state = self._state, self._rules.load(move.state)
        self.standings.append(rounded(self._judge.public_standing(self._state)))
        begun = self._judge.evaluator.turns_taken(move.events) if self._in_turns else 0
        self._turns += begun
        if move.seat is None:
            return
        if move.action["type"] in ("join", "resign"):
            self._upset(*self.standings[-2:])
        else:
            self._judge_move(move, move.seat, facing(self._rules, before, move.seat), begun)

    def close(self, winner: int | None) -> Json:
        if self._rules.to_act(self._state) is not None:
            self._upset(self.standings[-1], [])
        seats, start = [], _filled(self.standings[0], self._judge.seats)
        for seat, account in enumerate(self._accounts):
            end = self._turns if self._in_turns else int(seat == winner)
            play, others = round(account.play, _PLACES), round(account.others, _PLACES)
            luck = round(end - start[seat] - play - others, _PLACES)
            figures = {"start": start[seat], "play": play, "others": others, "luck": luck}
            highlights = {"mistakes": account.mistakes, "throws": account.throws}
            seats.append({"seat": seat, **figures, "end": end, **highlights})
        return {"unit": self._judge.unit, "seats": seats, "decisions": self._decisions}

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
        taken, best = worths[actions.index(move.action)], worths[best_of(worths, seat, judge.unit)]
        account = self._accounts[seat]
        if any(event["type"] == "die" for event in move.events):
            # In turns, what was expected counts the present one, and what is left does not.
            over = self._in_turns and rules.to_act(self._state) is None
            now = judge.standing(rules.show_state(self._state, sight))[seat] + begun + over
            throw = {"seq": move.seq, "swing": round(now - taken[seat], _PLACES)}
            account.throws = _greatest([*account.throws, throw], "swing")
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
        if cost > (margin := judge.evaluator.margin(shown)):
            position = {"state": shown, "odds": rules.odds(before), "margin": margin}
            mistake = {**decision, "action": move.action, **position}
            account.mistakes = _greatest([*account.mistakes, mistake], "cost")


def _filled(standing: Sequence[float], seats: int) -> Standing:
    """A seat that nobody had taken yet had no chance."""
    return [*standing, *[0.0] * (seats - len(standing))]


def _greatest(entries: list[Json], figure: str) -> list[Json]:
    telling = (entry for entry in entries if entry[figure])
    return sorted(telling, key=lambda entry: -abs(entry[figure]))[:_HIGHLIGHTS]

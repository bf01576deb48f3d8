"""The kinds of mistake that a hunter can make again and again."""

from games.rules.ruleset import Action

_BOLD, _WARY = {"fight", "enter", "answer"}, {"flee", "pay", "let_go", "pass_by"}


def habit_of(taken: Action, best: Action) -> str | None:
    did, better = taken["type"], best["type"]
    if did in _WARY and better in _BOLD:
        return "holds_back"
    if did in _BOLD and better in _WARY:
        return "takes_risks"
    return {("walk", "walk"): "strays", ("walk", "heal"): "stays_wounded"}.get((did, better))

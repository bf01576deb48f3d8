"""The kinds of mistake that a duelist can make again and again."""

from games.rules.ruleset import Action


def habit_of(taken: Action, best: Action) -> str | None:
    if taken["type"] == "discard":
        return None
    if "card" in best and "card" not in taken:
        return "keeps_cards"
    if "card" in taken and "card" not in best:
        return "spends_cards"
    return {
        ("strike", "roll"): "stops_early",
        ("trade", "roll"): "trades",
        ("trade", "strike"): "trades",
        ("roll", "strike"): "rolls_on",
        ("roll", "trade"): "rolls_on",
        ("strike", "trade"): "never_trades",
    }.get((taken["type"], best["type"]))

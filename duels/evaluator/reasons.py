"""Why one choice beat another, from their odds. The review's `reasons.js` words each code."""

from math import nan

from duels.rules import Edition, When
from games.rules.evaluation import Option
from games.rules.ruleset import Json


def reason_for(edition: Edition, shown: Json, taken: Option, best: Option) -> Json:
    better, did, odds = best.action["type"], taken.action["type"], best.odds
    if better == "discard":
        return {"code": "discard"}
    if odds.get("lethal") and shown["phase"] != "defence" and not taken.odds.get("lethal"):
        return {"code": "lethal"}
    if better == "strike" and not odds["damage"] and "card" not in taken.action:
        return {"code": "break_guard"}
    match better, did:
        case "strike", "roll":
            return {"code": "bank", "miss": 1 - taken.odds["chance"]}
        case "roll", "strike" | "trade":
            now, raised = (edition.damage_for(shown["successes"] + more) for more in (0, 1))
            return {"code": "push", "now": now, "next": raised}
        case "trade", _:
            return {"code": "trade"}
        case "strike", "trade":
            return {"code": "no_trade"}
    return _for_a_card(edition, shown, taken, best) if "card" in best.action else {"code": "keep"}


def _for_a_card(edition: Edition, shown: Json, taken: Option, best: Option) -> Json:
    card, odds, missed = best.action["card"], best.odds, shown["phase"] == "miss"
    # With no damage on either side, neither comparison below holds.
    more_damage = odds.get("damage", nan) - taken.odds.get("damage", nan)
    softens = shown["phase"] == "defence" and more_damage < 0
    if edition.cards[card].moment is When.ANSWER and not softens:
        return {"code": "cancels", "card": (shown.get("pending") or shown["strike"])["card"]}
    if missed and odds.get("at_stake") and "chance" not in odds:
        return {"code": "keeps"}
    if odds.get("chance", 0) > taken.odds.get("chance", 0):
        return {"code": "likelier" if missed and "chance" in taken.odds else "second_chance"}
    if softens:
        return {"code": "saves" if taken.odds["lethal"] and not odds["lethal"] else "softens"}
    if best.action["type"] == "strike" and more_damage > 0:
        return {"code": "sharpens"}
    if missed and odds.get("damage"):
        return {"code": "salvages"}
    return {"code": "now" if taken.action.get("card", card) == card else "keep"}

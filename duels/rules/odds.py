"""What an action risks, exactly. Nothing here looks into the deck or a hand."""

from duels.rules.cards import Effect, When
from duels.rules.dice import (
    Face,
    Odds,
    magic_to_swords,
    reroll_odds,
    roll_odds,
    settled_odds,
    with_face,
)
from duels.rules.edition import Edition
from duels.rules.state import Duel, Phase
from duels.rules.strike import drained, reflected, strike_damage
from games.rules.ruleset import Action, Json


def odds_of(edition: Edition, duel: Duel, action: Action) -> Json:
    match action["type"]:
        case "roll":
            return _throw(edition, duel, roll_odds(edition.dice_of(duel.attacker.hero)))
        case "strike":
            return _strike(edition, duel, action.get("card"), None)
        case "pass" if duel.pending:
            return _card(edition, duel, duel.pending.as_json())
        case "pass" if duel.phase is Phase.DEFENCE:
            return _strike(edition, duel, duel.strike_card, None)
        case "pass" | "trade":
            return {"at_stake": _stake(edition, duel)}
        case "play":
            return _card(edition, duel, action)
    return {}


def _card(edition: Edition, duel: Duel, action: Action) -> Json:
    card, dice = edition.cards[action["card"]], edition.dice_of(duel.attacker.hero)
    match card.effect:
        case Effect.HEAL:
            return {"regains": min(card.amount, duel.attacker.wounds)}
        case Effect.DEAL_DAMAGE:
            return _blow(duel, card.amount)
        case Effect.DRAW_CARDS:
            return {"draws": min(card.amount, len(duel.deck) + len(duel.discard))}
        case Effect.FORCE_DISCARD:
            return {"discards": min(card.amount, len(duel.defender.hand))}
        case Effect.GAIN_SUCCESS | Effect.KEEP_SUCCESSES:
            return {"at_stake": _stake(edition, duel, card.amount)}
        case Effect.REROLL_ONE:
            return _throw(edition, duel, reroll_odds(dice, duel.faces, action["die"]))
        case Effect.REROLL_ALL:
            return _throw(edition, duel, roll_odds(dice))
        case Effect.MAGIC_TO_SWORDS:
            return _throw(edition, duel, settled_odds(magic_to_swords(duel.faces)))
        case Effect.TURN_DIE:
            faces = with_face(duel.faces, action["die"], Face(action["face"]))
            return _throw(edition, duel, settled_odds(faces))
        case Effect.SHOOT_ARROWS:
            return _blow(duel, card.amount * duel.faces.count(Face.ARROW))
        case Effect.STRIKE_AFTER_ALL:
            return _strike(edition, duel, None, None)
        case _ if card.moment is When.DEFENCE:
            return _strike(edition, duel, duel.strike_card, card.id)
        case Effect.CANCEL if duel.phase is Phase.DEFENCE:
            return _strike(edition, duel, duel.strike_card if duel.pending else None, None)
    return {}


def _stake(edition: Edition, duel: Duel, more: int = 0) -> int:
    return strike_damage(edition, duel.successes + more, None, duel.defender.air_bell)


def _throw(edition: Edition, duel: Duel, odds: Odds) -> Json:
    stake = _stake(edition, duel)
    return {"chance": odds.score, "one": odds.one, "two": odds.two, "at_stake": stake}


def _blow(duel: Duel, damage: int) -> Json:
    return {"damage": damage, "lethal": damage >= duel.defender.life}


def _strike(edition: Edition, duel: Duel, card: str | None, defence: str | None) -> Json:
    damage = strike_damage(edition, duel.successes, card, duel.defender.air_bell, defence)
    told = _blow(duel, damage)
    if not told["lethal"]:
        if regains := drained(edition, card, damage, duel.attacker.wounds):
            told["regains"] = regains
        if returns := reflected(edition, defence, damage, duel.attacker.life + regains):
            told["returns"] = returns
    return told

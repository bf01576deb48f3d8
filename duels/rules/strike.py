"""What a strike deals, worked out in the rulebook's order."""

from duels.rules.cards import Effect
from duels.rules.edition import Edition


def strike_damage(
    edition: Edition,
    successes: int,
    card: str | None = None,
    air_bell: str | None = None,
    defence: str | None = None,
) -> int:
    """The table, the strike card, an Air Bell, the defence card; never below 0."""
    table = damage = edition.damage_for(successes)
    for each in filter(None, (card, air_bell, defence)):
        played = edition.cards[each]
        match played.effect:
            case Effect.ADD_DAMAGE:
                damage += played.amount
            case Effect.DOUBLE_DAMAGE:
                damage += min(table, played.amount)
            case Effect.SHIELD | Effect.BLOCK:
                damage -= played.amount
    return max(damage, 0)


def uncancelled(edition: Edition, card: str | None, defence: str | None) -> str | None:
    """The strike card, unless the defence cancels it."""
    return None if defence and edition.cards[defence].effect is Effect.CANCEL else card


def drained(edition: Edition, card: str | None, damage: int, wounds: int) -> int:
    """The Life that the attacker regains by the strike card."""
    if card is None or edition.cards[card].effect is not Effect.DRAIN:
        return 0
    return min(edition.cards[card].share_of(damage), wounds)


def reflected(edition: Edition, defence: str | None, damage: int, life: int) -> int:
    """The Life that the attacker loses to the defence card, which is never their last."""
    if defence is None or edition.cards[defence].effect is not Effect.REFLECT:
        return 0
    return min(edition.cards[defence].share_of(damage), life - 1)

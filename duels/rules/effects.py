"""Playing a card. Those that change a strike's damage are worked out with the strike."""

from duels.rules import turn
from duels.rules.cards import Card, Effect
from duels.rules.dice import (
    ALL_FOUR,
    Face,
    Roll,
    magic_to_swords,
    reroll_odds,
    settled_odds,
    with_face,
)
from duels.rules.pieces import Table
from duels.rules.state import Phase, Play
from games.rules.chance import Chance
from games.rules.ruleset import Action


def play_card(table: Table, seat: int, action: Action, chance: Chance) -> None:
    announce(table, Play.of(seat, action))
    if table.pending and not may_be_answered(table):
        resolve(table, chance)


def announce(table: Table, play: Play) -> None:
    """The card leaves the hand. A cancel acts at once, and any other is left pending."""
    table.tell("play", seat=play.seat, card=play.card)
    table.release(play.seat, play.card)
    if table.edition.cards[play.card].effect is Effect.CANCEL:
        _cancel(table, play)
    else:
        table.pending = play


def may_be_answered(table: Table) -> bool:
    """By what everyone can see, so that being asked does not tell of a cancel in hand."""
    assert table.pending
    cards, cancels = table.edition.cards, table.edition.copies_of(Effect.CANCEL)
    if not cancels or not table.hands[1 - table.pending.seat]:
        return False
    return cancels > sum(cards[card].effect is Effect.CANCEL for card in table.discard)


def allow(table: Table, chance: Chance) -> None:
    assert table.pending
    table.tell("allow", seat=1 - table.pending.seat, card=table.pending.card)
    resolve(table, chance)


def resolve(table: Table, chance: Chance) -> None:
    """The pending card does its work."""
    assert table.pending
    play, table.pending = table.pending, None
    card = table.edition.cards[play.card]
    if card.effect is Effect.SHIELD:
        table.air_bells[play.seat] = card.id
        table.tell("air_bell", seat=play.seat, card=card.id)
    elif card.effect is Effect.DRAW_CARDS:
        # It is discarded last, so that it cannot draw itself.
        table.drew = True
        for _ in range(card.amount):
            table.draw(play.seat, chance)
        table.discard.append(card.id)
    else:
        table.discard.append(card.id)
        _take_effect(table, card, play, chance)


def _take_effect(table: Table, card: Card, play: Play, chance: Chance) -> None:
    match card.effect:
        case Effect.HEAL:
            table.change_life(play.seat, card.amount, card.id)
        case Effect.DEAL_DAMAGE:
            table.change_life(table.opponent, -card.amount, card.id)
        case Effect.STEAL:
            _steal(table, chance)
        case Effect.FORCE_DISCARD:
            _force_discard(table, card, chance)
        case Effect.SEE_HAND:
            table.seen[table.opponent] = list(table.hands[table.opponent])
            table.tell("look", seat=table.turn, target=table.opponent)
        case Effect.SKIP_TURN:
            table.again = card.id
            table.tell("skip", seat=table.opponent, card=card.id)
        case Effect.EXTRA_TURN:
            table.again = card.id
            table.tell("again", seat=table.turn, card=card.id)
        case Effect.GAIN_SUCCESS:
            table.successes += card.amount
            table.tell_stake("gain", gained=card.amount)
        case Effect.REROLL_ONE:
            _reroll_one(table, card, play, chance)
        case Effect.REROLL_ALL:
            turn.roll_all(table, chance, card.id)
        case Effect.MAGIC_TO_SWORDS:
            _turn_magic(table, card)
        case Effect.TURN_DIE:
            _turn_die(table, card, play)
        case Effect.KEEP_SUCCESSES:
            table.phase = Phase.READY
            table.tell_stake("keep")
        case Effect.SHOOT_ARROWS:
            arrows = _missed(table).faces.count(Face.ARROW)
            table.change_life(table.opponent, -arrows * card.amount, card.id)
        case Effect.STRIKE_AFTER_ALL:
            turn.declare_strike(table, None)
        case Effect.BLOCK | Effect.REFLECT:
            turn.land_strike(table, card.id)


def _cancel(table: Table, cancel: Play) -> None:
    """Of the pending card, or else of the strike's. A strike then lands with no more cards."""
    if table.pending:
        cancelled, table.pending = table.pending.card, None
        table.discard.append(cancelled)
    else:
        assert table.strike_card, "against a strike, a cancel is only offered for its card"
        cancelled, table.strike_card = table.strike_card, None
    table.discard.append(cancel.card)
    table.tell("cancel", seat=1 - cancel.seat, card=cancelled)
    if table.phase is Phase.DEFENCE:
        turn.land_strike(table, None)


def _missed(table: Table) -> Roll:
    assert table.roll, "a miss card is only offered after a roll"
    return table.roll


def _steal(table: Table, chance: Chance) -> None:
    card = table.release_at_random(table.opponent, chance)
    table.hands[table.turn].append(card)
    table.tell("take", seat=table.turn, target=table.opponent, card=card)


def _force_discard(table: Table, card: Card, chance: Chance) -> None:
    for _ in range(min(card.amount, len(table.hands[table.opponent]))):
        lost = table.release_at_random(table.opponent, chance)
        table.discard.append(lost)
        table.tell("forced_discard", seat=table.opponent, card=lost)


def _reroll_one(table: Table, card: Card, play: Play, chance: Chance) -> None:
    assert play.die is not None
    missed = _missed(table)
    odds = reroll_odds(table.edition.dice_of(table.heroes[table.turn]), missed.faces, play.die)
    values, faces = list(missed.values), list(missed.faces)
    values[play.die], faces[play.die] = turn.roll_die(table, play.die, chance)
    turn.score_dice(table, Roll(table.turn, tuple(values), tuple(faces)), odds, card.id)


def _turn_magic(table: Table, card: Card) -> None:
    missed = _missed(table)
    turned = [index for index in ALL_FOUR if missed.faces[index] is Face.MAGIC]
    table.tell("turned", seat=table.turn, dice=turned, face=str(Face.SWORD))
    faces = magic_to_swords(missed.faces)
    turn.score_dice(table, Roll(table.turn, missed.values, faces), settled_odds(faces), card.id)


def _turn_die(table: Table, card: Card, play: Play) -> None:
    assert play.die is not None
    assert play.face
    missed = _missed(table)
    table.tell("turned", seat=table.turn, dice=[play.die], face=play.face, card=card.id)
    faces = with_face(missed.faces, play.die, Face(play.face))
    turn.score_dice(table, Roll(table.turn, missed.values, faces), settled_odds(faces), card.id)

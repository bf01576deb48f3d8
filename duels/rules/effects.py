"""Playing a card. Those that change a strike's damage are worked out with the strike."""

from duels.rules import turn
from duels.rules.cards import Card, Effect, When
from duels.rules.dice import (
    ALL_FOUR,
    Face,
    Roll,
    magic_to_swords,
    reroll_odds,
    settled_odds,
    with_face,
)
from duels.rules.pieces import Pieces
from duels.rules.state import Phase, Play
from games.rules.chance import Chance
from games.rules.ruleset import Action


def play_card(pieces: Pieces, seat: int, action: Action, chance: Chance) -> None:
    announce(pieces, Play.of(seat, action))
    if pieces.pending and not may_be_answered(pieces):
        resolve(pieces, chance)


def announce(pieces: Pieces, play: Play) -> None:
    """The card leaves the hand. A cancel acts at once, and any other is left pending."""
    pieces.tell("play", seat=play.seat, card=play.card)
    pieces.release(play.seat, play.card)
    if pieces.edition.cards[play.card].effect is Effect.CANCEL:
        _cancel(pieces, play)
    else:
        pieces.pending = play


def may_be_answered(pieces: Pieces) -> bool:
    """By what everyone can see, so that being asked does not tell of a cancel in hand."""
    assert pieces.pending
    cards, cancels = pieces.edition.cards, pieces.edition.copies_of(Effect.CANCEL)
    if not cancels or not pieces.hands[1 - pieces.pending.seat]:
        return False
    return cancels > sum(cards[card].effect is Effect.CANCEL for card in pieces.discard)


def allow(pieces: Pieces, chance: Chance) -> None:
    assert pieces.pending
    pieces.tell("allow", seat=1 - pieces.pending.seat, card=pieces.pending.card)
    resolve(pieces, chance)


def resolve(pieces: Pieces, chance: Chance) -> None:
    """The pending card does its work."""
    assert pieces.pending
    play, pieces.pending = pieces.pending, None
    card = pieces.edition.cards[play.card]
    if card.effect is Effect.SHIELD:
        pieces.air_bells[play.seat] = card.id
        pieces.tell("air_bell", seat=play.seat, card=card.id)
    elif card.effect is Effect.DRAW_CARDS:
        # It is discarded last, so that it cannot draw itself.
        pieces.drew = True
        for _ in range(card.amount):
            pieces.draw(play.seat, chance)
        pieces.discard.append(card.id)
    else:
        pieces.discard.append(card.id)
        _take_effect(pieces, card, play, chance)


def _take_effect(pieces: Pieces, card: Card, play: Play, chance: Chance) -> None:
    match card.effect:
        case Effect.HEAL:
            pieces.change_life(play.seat, card.amount, card.id)
        case Effect.DEAL_DAMAGE:
            pieces.change_life(pieces.opponent, -card.amount, card.id)
        case Effect.STEAL:
            _steal(pieces, chance)
        case Effect.FORCE_DISCARD:
            _force_discard(pieces, card, chance)
        case Effect.SEE_HAND:
            pieces.seen[pieces.opponent] = list(pieces.hands[pieces.opponent])
            pieces.tell("look", seat=pieces.turn, target=pieces.opponent)
        case Effect.SKIP_TURN:
            pieces.again = card.id
            pieces.tell("skip", seat=pieces.opponent, card=card.id)
        case Effect.EXTRA_TURN:
            pieces.again = card.id
            pieces.tell("again", seat=pieces.turn, card=card.id)
        case Effect.GAIN_SUCCESS:
            pieces.successes += card.amount
            pieces.tell_stake("gain", gained=card.amount)
        case Effect.REROLL_ONE:
            _reroll_one(pieces, card, play, chance)
        case Effect.REROLL_ALL:
            turn.roll_all(pieces, chance, card.id)
        case Effect.MAGIC_TO_SWORDS:
            _turn_magic(pieces, card)
        case Effect.TURN_DIE:
            _turn_die(pieces, card, play)
        case Effect.KEEP_SUCCESSES:
            pieces.phase = Phase.READY
            pieces.tell_stake("keep")
        case Effect.SHOOT_ARROWS:
            arrows = _missed(pieces).faces.count(Face.ARROW)
            pieces.change_life(pieces.opponent, -arrows * card.amount, card.id)
        case Effect.STRIKE_AFTER_ALL:
            turn.declare_strike(pieces, None)
        case _ if card.moment is When.DEFENCE:
            turn.land_strike(pieces, card.id)
        case _:
            raise NotImplementedError(f"{card.effect} needs a case in duels/rules/effects.py")


def _cancel(pieces: Pieces, cancel: Play) -> None:
    """Of the pending card, or else of the strike's. A strike then lands with no more cards."""
    if pieces.pending:
        cancelled, pieces.pending = pieces.pending.card, None
        pieces.discard.append(cancelled)
    else:
        assert pieces.strike_card, "against a strike, a cancel is only offered for its card"
        cancelled, pieces.strike_card = pieces.strike_card, None
    pieces.discard.append(cancel.card)
    pieces.tell("cancel", seat=1 - cancel.seat, card=cancelled)
    if pieces.phase is Phase.DEFENCE:
        turn.land_strike(pieces, None)


def _missed(pieces: Pieces) -> Roll:
    assert pieces.roll, "a miss card is only offered after a roll"
    return pieces.roll


def _steal(pieces: Pieces, chance: Chance) -> None:
    card = pieces.release_at_random(pieces.opponent, chance)
    pieces.hands[pieces.turn].append(card)
    pieces.tell("take", seat=pieces.turn, target=pieces.opponent, card=card)


def _force_discard(pieces: Pieces, card: Card, chance: Chance) -> None:
    for _ in range(min(card.amount, len(pieces.hands[pieces.opponent]))):
        lost = pieces.release_at_random(pieces.opponent, chance)
        pieces.discard.append(lost)
        pieces.tell("forced_discard", seat=pieces.opponent, card=lost)


def _reroll_one(pieces: Pieces, card: Card, play: Play, chance: Chance) -> None:
    assert play.die is not None
    missed = _missed(pieces)
    odds = reroll_odds(pieces.edition.dice_of(pieces.heroes[pieces.turn]), missed.faces, play.die)
    values, faces = list(missed.values), list(missed.faces)
    values[play.die], faces[play.die] = turn.roll_die(pieces, play.die, chance)
    turn.score_dice(pieces, Roll(pieces.turn, tuple(values), tuple(faces)), odds, card.id)


def _turn_magic(pieces: Pieces, card: Card) -> None:
    missed = _missed(pieces)
    turned = [index for index in ALL_FOUR if missed.faces[index] is Face.MAGIC]
    pieces.tell("turned", seat=pieces.turn, dice=turned, face=str(Face.SWORD))
    faces = magic_to_swords(missed.faces)
    turn.score_dice(pieces, Roll(pieces.turn, missed.values, faces), settled_odds(faces), card.id)


def _turn_die(pieces: Pieces, card: Card, play: Play) -> None:
    assert play.die is not None
    assert play.face
    missed = _missed(pieces)
    pieces.tell("turned", seat=pieces.turn, dice=[play.die], face=play.face, card=card.id)
    faces = with_face(missed.faces, play.die, Face(play.face))
    turn.score_dice(pieces, Roll(pieces.turn, missed.values, faces), settled_odds(faces), card.id)

"""Playing a card. Those that change a strike's damage are worked out with the strike."""

from duels.rules import turn
from duels.rules.cards import Card, Effect
from duels.rules.dice import ALL_FOUR, Face, Roll, magic_to_swords, reroll_odds, settled_odds
from duels.rules.table import Table
from games.rules.chance import Chance
from games.rules.ruleset import Action


def play_card(table: Table, seat: int, action: Action, chance: Chance) -> None:
    card = table.edition.cards[action["card"]]
    table.tell("play", seat=seat, card=card.id)
    if card.effect is Effect.SHIELD:
        table.hands[seat].remove(card.id)
        table.air_bells[seat] = card.id
        table.tell("air_bell", seat=seat, card=card.id)
        return
    table.give_up(seat, card.id)
    match card.effect:
        case Effect.HEAL:
            table.change_life(seat, card.amount, card.id)
        case Effect.STEAL:
            _steal(table, chance)
        case Effect.GAIN_SUCCESS:
            table.successes += card.amount
            table.tell_stake("gain", gained=card.amount)
        case Effect.REROLL_ONE:
            _reroll_one(table, card, action["die"], chance)
        case Effect.REROLL_ALL:
            turn.roll_all(table, chance, card.id)
        case Effect.MAGIC_TO_SWORDS:
            _turn_magic(table, card)
        case Effect.SHOOT_ARROWS:
            arrows = _missed(table).faces.count(Face.ARROW)
            table.change_life(table.opponent, -arrows * card.amount, card.id)
        case Effect.STRIKE_AFTER_ALL:
            turn.declare_strike(table, None)
        case Effect.BLOCK | Effect.REFLECT:
            turn.land_strike(table, card.id)


def _missed(table: Table) -> Roll:
    assert table.roll, "a miss card is only offered after a roll"
    return table.roll


def _steal(table: Table, chance: Chance) -> None:
    theirs = table.hands[table.opponent]
    card = theirs.pop(chance.pick(len(theirs)))
    table.hands[table.turn].append(card)
    table.tell("take", seat=table.turn, target=table.opponent, card=card)


def _reroll_one(table: Table, card: Card, index: int, chance: Chance) -> None:
    missed = _missed(table)
    odds = reroll_odds(table.edition.dice_of(table.heroes[table.turn]), missed.faces, index)
    values, faces = list(missed.values), list(missed.faces)
    values[index], faces[index] = turn.roll_die(table, index, chance)
    turn.score_dice(table, Roll(table.turn, tuple(values), tuple(faces)), odds, card.id)


def _turn_magic(table: Table, card: Card) -> None:
    missed = _missed(table)
    turned = [index for index in ALL_FOUR if missed.faces[index] is Face.MAGIC]
    table.tell("turned", seat=table.turn, dice=turned, face=str(Face.SWORD))
    faces = magic_to_swords(missed.faces)
    turn.score_dice(table, Roll(table.turn, missed.values, faces), settled_odds(faces), card.id)

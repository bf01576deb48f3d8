"""The course of a turn: rolling, scoring, trading and striking."""

from duels.rules.dice import ALL_FOUR, Face, Odds, Roll, matching, roll_odds, score
from duels.rules.pieces import Table
from duels.rules.state import HAND_LIMIT, Phase
from duels.rules.strike import drained, reflected
from games.rules.chance import Chance


def roll(table: Table, chance: Chance) -> None:
    for _ in range(roll_all(table, chance).faces.count(Face.CARD)):
        table.draw(table.turn, chance)


def roll_all(table: Table, chance: Chance, card: str | None = None) -> Roll:
    values, faces = zip(*(roll_die(table, index, chance) for index in ALL_FOUR), strict=True)
    rolled = Roll(table.turn, values, faces)
    score_dice(table, rolled, roll_odds(table.edition.dice_of(table.heroes[table.turn])), card)
    return rolled


def roll_die(table: Table, index: int, chance: Chance) -> tuple[int, Face]:
    value = chance.die()
    face = table.edition.dice_of(table.heroes[table.turn])[index][value - 1]
    table.tell("die", seat=table.turn, index=index, value=value, face=str(face))
    return value, face


def score_dice(table: Table, rolled: Roll, odds: Odds, card: str | None) -> None:
    """`card` is the one that changed the dice, if any did."""
    table.roll = rolled
    if alike := matching(rolled.faces):
        gained = score(rolled.faces)
        table.phase = Phase.READY
        table.successes += gained
        face = str(rolled.faces[alike[0]])
        table.tell_stake(
            "score", gained=gained, face=face, dice=list(alike), chance=odds.score, card=card
        )
    else:
        table.phase = Phase.MISS
        table.tell_stake("miss", chance=odds.score, card=card)


def forfeit(table: Table) -> None:
    if table.successes:
        table.tell_stake("forfeit")
    table.end_turn()


def trade(table: Table, chance: Chance) -> None:
    table.tell("trade", seat=table.turn, successes=table.successes)
    table.phase, table.successes = Phase.TRADED, 0
    table.draw(table.turn, chance)


def discard(table: Table, card: str) -> None:
    table.give_up(table.turn, card)
    table.tell("discard", seat=table.turn, card=card)


def declare_strike(table: Table, card: str | None) -> None:
    if card:
        table.give_up(table.turn, card)
        table.tell("play", seat=table.turn, card=card)
    table.phase, table.strike_card = Phase.DEFENCE, card
    table.tell_stake("strike", target=table.opponent, card=card)


def land_strike(table: Table, defence: str | None) -> None:
    edition, attacker, defender = table.edition, table.turn, table.opponent
    damage, card = table.damage(defence), table.strike_card
    if bell := table.air_bells[defender]:
        table.air_bells[defender] = None
        table.discard.append(bell)
        table.tell("air_bell_spent", seat=defender, card=bell)
    table.tell("hit", seat=attacker, target=defender, damage=damage)
    table.change_life(defender, -damage, None)
    if table.phase is Phase.OVER:
        return
    table.change_life(attacker, drained(edition, card, damage, table.wounds(attacker)), card)
    table.change_life(attacker, -reflected(edition, defence, damage, table.life[attacker]), defence)
    table.end_turn()


def go_on_to_a_choice(table: Table) -> None:
    """Only the number of cards held decides who is asked, so asking gives nothing away."""
    if table.pending:
        return
    held = len(table.hands[table.turn])
    if table.phase is Phase.MISS and held == 0:
        forfeit(table)
    elif table.phase is Phase.TRADED and held <= HAND_LIMIT:
        table.end_turn()
    elif table.phase is Phase.DEFENCE and not table.hands[table.opponent]:
        land_strike(table, None)

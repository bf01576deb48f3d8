"""The course of a turn: rolling, scoring, trading and striking."""

from duels.rules.dice import ALL_FOUR, Face, Odds, Roll, matching, roll_odds, score
from duels.rules.pieces import Pieces
from duels.rules.state import HAND_LIMIT, Phase
from duels.rules.strike import drained, reflected
from games.rules.chance import Chance


def roll(pieces: Pieces, chance: Chance) -> None:
    for _ in range(roll_all(pieces, chance).faces.count(Face.CARD)):
        pieces.draw(pieces.turn, chance)


def roll_all(pieces: Pieces, chance: Chance, card: str | None = None) -> Roll:
    values, faces = zip(*(roll_die(pieces, index, chance) for index in ALL_FOUR), strict=True)
    rolled = Roll(pieces.turn, values, faces)
    score_dice(pieces, rolled, roll_odds(pieces.edition.dice_of(pieces.heroes[pieces.turn])), card)
    return rolled


def roll_die(pieces: Pieces, index: int, chance: Chance) -> tuple[int, Face]:
    value = chance.die()
    face = pieces.edition.dice_of(pieces.heroes[pieces.turn])[index][value - 1]
    pieces.tell("die", seat=pieces.turn, index=index, value=value, face=str(face))
    return value, face


def score_dice(pieces: Pieces, rolled: Roll, odds: Odds, card: str | None) -> None:
    """`card` is the one that changed the dice, if any did."""
    pieces.roll = rolled
    if alike := matching(rolled.faces):
        gained = score(rolled.faces)
        pieces.phase = Phase.READY
        pieces.successes += gained
        face = str(rolled.faces[alike[0]])
        pieces.tell_stake(
            "score", gained=gained, face=face, dice=list(alike), chance=odds.score, card=card
        )
    else:
        pieces.phase = Phase.MISS
        pieces.tell_stake("miss", chance=odds.score, card=card)


def forfeit(pieces: Pieces) -> None:
    if pieces.successes:
        pieces.tell_stake("forfeit")
    pieces.end_turn()


def trade(pieces: Pieces, chance: Chance) -> None:
    pieces.tell("trade", seat=pieces.turn, successes=pieces.successes)
    pieces.phase, pieces.successes = Phase.TRADED, 0
    pieces.draw(pieces.turn, chance)


def discard(pieces: Pieces, card: str) -> None:
    pieces.give_up(pieces.turn, card)
    pieces.tell("discard", seat=pieces.turn, card=card)


def declare_strike(pieces: Pieces, card: str | None) -> None:
    if card:
        pieces.give_up(pieces.turn, card)
        pieces.tell("play", seat=pieces.turn, card=card)
    pieces.phase, pieces.strike_card = Phase.DEFENCE, card
    pieces.tell_stake("strike", target=pieces.opponent, card=card)


def land_strike(pieces: Pieces, defence: str | None) -> None:
    edition, attacker, defender = pieces.edition, pieces.turn, pieces.opponent
    damage, card = pieces.damage(defence), pieces.strike_card
    if bell := pieces.air_bells[defender]:
        pieces.air_bells[defender] = None
        pieces.discard.append(bell)
        pieces.tell("air_bell_spent", seat=defender, card=bell)
    pieces.tell("hit", seat=attacker, target=defender, damage=damage)
    pieces.change_life(defender, -damage, None)
    if pieces.phase is Phase.OVER:
        return
    pieces.change_life(attacker, drained(edition, card, damage, pieces.wounds(attacker)), card)
    pieces.change_life(
        attacker, -reflected(edition, defence, damage, pieces.life[attacker]), defence
    )
    pieces.end_turn()


def go_on_to_a_choice(pieces: Pieces) -> None:
    """Only the number of cards held decides who is asked, so asking gives nothing away."""
    if pieces.pending:
        return
    held = len(pieces.hands[pieces.turn])
    if pieces.phase is Phase.MISS and held == 0:
        forfeit(pieces)
    elif pieces.phase is Phase.TRADED and held <= HAND_LIMIT:
        pieces.end_turn()
    elif pieces.phase is Phase.DEFENCE and not pieces.hands[pieces.opponent]:
        land_strike(pieces, None)

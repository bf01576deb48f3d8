"""Meeting a foe: chases, flights and fights."""

from fractions import Fraction
from functools import cache

from hunts.rules.foes import ALWAYS, CAPTORS, FOES, NEVER, Foe
from hunts.rules.hunter import Contest, Hunter, Role
from hunts.rules.state import Choice
from hunts.rules.turn import Turn


@cache
def chance_by_lead(lead: int) -> Fraction:
    """Ties are rolled again, so only the pairs of dice that decide are counted."""
    margins = [own + lead - other for own in range(6) for other in range(6)]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


def chance_to_win(hunter: Hunter, foe: Foe, contest: Contest) -> Fraction:
    return chance_by_lead(hunter.bonus_in(contest) - FOES[foe].bonus_in(contest))


def meet_foe(turn: Turn, foe: Foe) -> None:
    nature = FOES[foe]
    if nature.runs_on in (ALWAYS, NEVER):
        runs = nature.runs_on == ALWAYS
    else:
        runs = turn.roll("behaviour") <= nature.runs_on
    if not runs:
        turn.tell("foe_attacks", foe=foe)
        turn.ask(Choice.ATTACKED, foe)
    elif nature.flies:
        turn.tell("foe_flies_off", foe=foe)
    else:
        turn.tell("foe_runs", foe=foe)
        if _wins(turn, foe, Contest.CHASE):
            turn.ask(Choice.CAUGHT_UP, foe)


def flee(turn: Turn, foe: Foe, *, captor: bool) -> None:
    if not _wins(turn, foe, Contest.FLIGHT):
        fight(turn, foe, captor=captor)


def fight(turn: Turn, foe: Foe, *, captor: bool = False) -> None:
    if not _wins(turn, foe, Contest.FIGHT):
        _suffer_defeat(turn, foe)
    elif foe is Foe.WILD_DOG and turn.hunter.role is Role.RANGER and not turn.hunter.dog:
        turn.ask(Choice.TAMING, foe)
    else:
        take_points(turn, foe)
        if captor:
            turn.gain_maiden()


def take_points(turn: Turn, foe: Foe) -> None:
    turn.tell("trophy", foe=foe)
    turn.change("points", FOES[foe].points, "trophy")


def toll_of(hunter: Hunter, foe: Foe, *, dog_takes_wound: bool) -> str:
    """What a lost fight takes first: `points`, the `dog` alone, or `life`, which is a wound."""
    if foe is Foe.BLACK_HUNTER and hunter.points:
        return "points"
    return "dog" if hunter.dog and dog_takes_wound else "life"


def _suffer_defeat(turn: Turn, foe: Foe) -> None:
    toll = toll_of(turn.hunter, foe, dog_takes_wound=turn.house.dog_takes_wound)
    if toll == "points":
        turn.change("points", -turn.hunter.points, foe)
    else:
        if toll == "life":
            turn.change("life", -1, foe)
            if not turn.alive:
                return
            turn.free_unicorn()
        if turn.hunter.dog:
            turn.mark(dog=False)
            turn.tell("dog_lost", took_wound=toll == "dog")
    if foe in CAPTORS:
        turn.lose_maiden(foe)


def _wins(turn: Turn, foe: Foe, contest: Contest) -> bool:
    foe_bonus, own_bonus = FOES[foe].bonus_in(contest), turn.hunter.bonus_in(contest)
    while True:
        foe_total = foe_bonus + turn.roll(contest, side="foe", bonus=foe_bonus)
        own_total = own_bonus + turn.roll(contest, side="hunter", bonus=own_bonus)
        sums = {"contest": contest, "foe": foe, "foe_total": foe_total, "hunter_total": own_total}
        if own_total != foe_total:
            chance = float(chance_by_lead(own_bonus - foe_bonus))
            turn.tell("contest", **sums, won=own_total > foe_total, chance=chance)
            return own_total > foe_total
        turn.tell("tie", **sums)

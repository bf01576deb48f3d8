"""When to stop rolling, by the dice and the damage table alone."""

from duels.rules.dice import roll_odds
from duels.rules.edition import Edition


def best_stop(edition: Edition, hero: str) -> int:
    """The fewest Successes at which a strike deals as much as rolling on is expected to."""
    odds, top = roll_odds(edition.dice_of(hero)), len(edition.damage)
    stop = top
    with_one_more = with_two_more = float(edition.damage_for(top))
    for successes in range(top - 1, 0, -1):
        rolling = odds.one * with_one_more + odds.two * with_two_more
        striking = edition.damage_for(successes)
        if striking >= rolling:
            stop = successes
        with_one_more, with_two_more = max(striking, rolling), with_one_more
    return stop

"""Ways to measure whether a map looks like a country."""

from statistics import mean

from hunts.rules.hunter import Hunter, Role
from hunts.rules.odds import chance_of_harm
from hunts.rules.state import HouseRules
from hunts.rules.terrain import Terrain

HARM = {
    terrain: mean(
        float(chance_of_harm(Hunter.setting_out(role, "A1"), terrain, HouseRules()))
        for role in Role
    )
    for terrain in Terrain
}


def terrains_round(country, at):
    return [country.terrain[near] for near in country.neighbours[at]]


def patches(country, terrain):
    """The connected stretches of one terrain."""
    found = []
    for at in country.hexes_of(Terrain(terrain)):
        touching = [patch for patch in found if patch & set(country.neighbours[at])]
        found = [patch for patch in found if patch not in touching] + [{at}.union(*touching)]
    return found


def danger_at(country, steps):
    """A new hunter's mean chance of harm on the hexes that are so many steps from the City."""
    return mean(HARM[country.terrain[at]] for at, far in country.steps_home.items() if far in steps)

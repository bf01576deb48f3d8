"""Even roles: what each role sets out with, so that any of them can win."""

from typing import NamedTuple

from msgspec.structs import replace

from hunts.rules.hunter import POINTS_TO_CAPTURE, Hunter, Role
from hunts.rules.state import HouseRules


class Gift(NamedTuple):
    maiden: bool = False
    points: int = 0
    points_to_capture: int = POINTS_TO_CAPTURE


# A Dog or points would be worth more at one tracking number than at another. A Maiden does the
# Amazon's work at any. The Knight is slow to flee her captors, so he has a second way.
GIFTS = {
    Role.KNIGHT: Gift(maiden=True, points_to_capture=5),
    Role.RANGER: Gift(maiden=True),
    Role.AMAZON: Gift(),
}
# Renown favours the Knight, who wins the most trophies. So the others start with points.
GIFTS_WITH_RENOWN = {
    Role.KNIGHT: Gift(points_to_capture=18),
    Role.RANGER: Gift(maiden=True, points=5, points_to_capture=6),
    Role.AMAZON: Gift(points=7),
}


def recruit(role: Role, city: str, house: HouseRules, *, even_roles: bool) -> Hunter:
    """A new hunter, at the start or after a fall."""
    hunter = Hunter.setting_out(role, city)
    gift = (GIFTS_WITH_RENOWN if house.renown else GIFTS)[role]
    return replace(hunter, **gift._asdict()) if even_roles else hunter

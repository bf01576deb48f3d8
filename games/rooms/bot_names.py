"""What bots are called. A bot's name follows from its level and its seat, so none is stored."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

#: The easy ones are the simpletons of the fairy tales, and the strong ones the heroes of the epics.
_NAMES = {
    "easy": (
        _("Bot Foma"), _("Bot Yemelya"), _("Bot Kuzma"),
        _("Bot Yeryoma"), _("Bot Proshka"), _("Bot Fedot"),
    ),
    "strong": (
        _("Bot Ilya"), _("Bot Dobrynya"), _("Bot Sadko"),
        _("Bot Mikula"), _("Bot Nikita"), _("Bot Ratibor"),
    ),
}  # fmt: skip


def bot_name(level: str, seat: int) -> str:
    """In English, since one text of a room goes to all its readers."""
    names = _NAMES[level]
    return names[seat % len(names)]


def translated_bot_names() -> dict[str, list[str]]:
    return {level: [gettext(name) for name in names] for level, names in _NAMES.items()}

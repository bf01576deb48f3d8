"""A bad setting stops the server at the start, with its cure."""

import math
import os
import re
from ipaddress import ip_network
from typing import Any

from django.conf import settings
from django.core import checks

from config.server.network import is_site_address
from config.services import POSTGRESQL, REDIS

#: For commands that serve nothing. Django's own checks would import every page and route.
OF_SETTINGS = "settings"
_SWITCHES = (
    ("KORCHMA_RATE_LIMITS", "on", "off"),
    ("KORCHMA_SYNC", "on", "off"),
    ("KORCHMA_SOLVE_AHEAD", "on", "off"),
    ("KORCHMA_DOOR", "open", "friends"),
    ("KORCHMA_DEBUG", "1", "0"),
)


@checks.register(OF_SETTINGS)
def check_public_url(**_: Any) -> list[checks.CheckMessage]:
    if not settings.KORCHMA_URL or is_site_address(settings.KORCHMA_URL):
        return []
    problem = f"KORCHMA_URL is {settings.KORCHMA_URL!r}, which is not the address of a site."
    hint = "Give a scheme and a host with no path, such as https://korchma.example.org."
    return [checks.Error(problem, hint=hint, id="korchma.E001")]


@checks.register(OF_SETTINGS)
def _check_proxies(**_: Any) -> list[checks.CheckMessage]:
    try:
        if all(ip_network(each, strict=False).prefixlen for each in settings.KORCHMA_PROXIES):
            return []
        problem = "KORCHMA_PROXIES holds the whole internet, so anyone could claim any address."
    except ValueError as error:
        problem = f"KORCHMA_PROXIES cannot be read: {error}."
    hint = "Give addresses or networks with commas between, such as 10.0.0.5,172.16.0.0/12."
    return [checks.Error(problem, hint=hint, id="korchma.E007")]


@checks.register(OF_SETTINGS)
def _check_data_folder(**_: Any) -> list[checks.CheckMessage]:
    if settings.KORCHMA_DATA / "static" not in settings.STATICFILES_DIRS:
        return []
    problem = f"The data folder {settings.KORCHMA_DATA} holds Korchma's own source."
    return [checks.Error(problem, hint="Choose another with --data.", id="korchma.E005")]


@checks.register(OF_SETTINGS)
def check_bot_delay(**_: Any) -> list[checks.CheckMessage]:
    try:
        delay = float(settings.KORCHMA_BOT_DELAY)
    except ValueError:
        delay = math.nan
    if 0 <= delay <= 3600:
        return []
    problem = f"KORCHMA_BOT_DELAY is {settings.KORCHMA_BOT_DELAY!r}."
    return [
        checks.Error(problem, hint="Give seconds from 0 to 3600, such as 1.5.", id="korchma.E002")
    ]


@checks.register(OF_SETTINGS)
def check_switches(**_: Any) -> list[checks.CheckMessage]:
    return [
        checks.Error(f"{name} is {given!r}.", hint=f"Give {on} or {off}.", id="korchma.E004")
        for name, on, off in _SWITCHES
        if (given := os.environ.get(name, "")).lower() not in ("", on, off)
    ]


@checks.register(OF_SETTINGS)
def check_services(**_: Any) -> list[checks.CheckMessage]:
    """The addresses are not quoted, since they may hold a password."""
    return [
        checks.Error(f"{service.variable} cannot be used.", hint=cure, id="korchma.E003")
        for service in (POSTGRESQL, REDIS)
        if (cure := service.fault())
    ]


@checks.register(OF_SETTINGS)
def _check_notices(**_: Any) -> list[checks.CheckMessage]:
    """The token is not quoted."""
    faults = [
        (
            f"KORCHMA_PUSH_HOSTS holds {host!r}, which is not a host.",
            "Give hosts with commas between, such as push.example.org:8443,*.example.net.",
        )
        for host in settings.KORCHMA_PUSH_HOSTS
        if not re.fullmatch(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[1-9][0-9]{0,4})?", host)
    ]
    if not re.fullmatch(r"[\w:-]*", settings.KORCHMA_TELEGRAM_TOKEN, re.ASCII):
        hint = "Give it as @BotFather wrote it, such as 123456:ABC-DEF, with no quotes or spaces."
        faults.append(("KORCHMA_TELEGRAM_TOKEN is not a bot's token.", hint))
    if not is_site_address(settings.KORCHMA_TELEGRAM_API):
        hint = "Give a scheme and a host with no path, such as http://127.0.0.1:8081."
        faults.append(("KORCHMA_TELEGRAM_API is not the address of a server.", hint))
    return [checks.Error(problem, hint=hint, id="korchma.E006") for problem, hint in faults]

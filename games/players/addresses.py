"""Where a visitor is, as far as that can be known. What they say of it themselves never counts."""

from functools import cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

Address = IPv4Address | IPv6Address

#: An https:// address implies a proxy or a tunnel, and this is where the docs put it.
_THIS_COMPUTER = ("127.0.0.0/8", "::1")
_HOME_DOMAINS = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")


def address_of(request: HttpRequest) -> str:
    return address_behind(*_route_of(request))


def address_behind(peer: str, forwarded: str) -> str:
    """By which limits are counted. In IPv6 a household has a whole /64 to choose from."""
    found = _visitor(peer, forwarded)
    if isinstance(found, IPv6Address) and found.is_global:
        return str(ip_network((found, 64), strict=False))
    return str(found or "unknown")


def is_proxy(peer: str) -> bool:
    implied = _THIS_COMPUTER if settings.KORCHMA_URL.startswith("https://") else ()
    found, networks = _read(peer), _networks((*settings.KORCHMA_PROXIES, *implied))
    return found is not None and any(found in each for each in networks)


def is_safe_for_passwords(request: HttpRequest) -> bool:
    """Over HTTPS, or within a home network."""
    host, public = urlsplit(f"//{request.get_host()}"), urlsplit(settings.KORCHMA_URL)
    if request.is_secure() or (public.scheme == "https" and host.netloc.lower() == public.netloc):
        return True
    # A bare tunnel brings everyone from this computer, so the name that they used counts too.
    name, visitor = host.hostname or "", _visitor(*_route_of(request))
    number = _read(name)
    at_home = not number.is_global if number else "." not in name or name.endswith(_HOME_DOMAINS)
    return at_home and not (visitor and visitor.is_global)


def _route_of(request: HttpRequest) -> tuple[str, str]:
    return request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", "")


def _visitor(peer: str, forwarded: str) -> Address | None:
    """Each proxy adds its own peer at the end. All before the last one's is hearsay."""
    for entry in reversed(forwarded.split(",")):
        if not (entry and is_proxy(peer) and _read(entry)):
            break
        peer = entry
    return _read(peer)


def _read(text: str) -> Address | None:
    try:
        found = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return getattr(found, "ipv4_mapped", None) or found


@cache
def _networks(names: tuple[str, ...]) -> list[IPv4Network | IPv6Network]:
    return [ip_network(each, strict=False) for each in names]

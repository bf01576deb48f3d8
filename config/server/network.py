"""Where the server listens, and where friends can find it."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

import idna
import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
BACKLOG = 1024

_DEFAULT_PORTS = {"http": 80, "https": 443}
#: Adapters of VPNs, containers and virtual machines, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|ham)"
    r"|vpn|tunnel|virtual|docker|vmware|tailscale|zerotier|wireguard|wintun|hamachi|nordlynx"
    r"|proton|mullvad|amnezia|outline|warp|anyconnect|forti|pangp",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|ethernet|802\.11|gbe", re.IGNORECASE)
#: What routers hand out, the likeliest first.
_HOME_RANGES = [
    ipaddress.ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    listener.setblocking(False)
    return listener


def release_as_endpoint(listener: socket.socket) -> str:
    """Close it, and describe its address as Twisted does."""
    with listener:
        host, port = listener.getsockname()[:2]
        kind = "tcp6" if listener.family == socket.AF_INET6 else "tcp"
    interface = host.replace(":", "\\:")
    return f"{kind}:port={port}:interface={interface}:backlog={BACKLOG}"


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_site_address(url: str) -> bool:
    return _origin(url) is not None


def as_browsers_write(url: str) -> str:
    """In ASCII and lower case, with no default port. What is no site's address is left alone."""
    return _origin(url) or url


def _origin(url: str) -> str | None:
    try:
        parts = urlsplit(url)
        port, host = parts.port, parts.hostname or ""
        if ":" in host:
            host = f"[{ipaddress.IPv6Address(host)}]"
        elif not host.isascii():
            # Python's own codec follows an older standard than browsers do.
            host = idna.encode(host, uts46=True).decode()
    except ValueError:
        return None
    if parts.scheme not in _DEFAULT_PORTS or port == 0 or "@" in parts.netloc:
        return None
    if parts.path or parts.query or parts.fragment or not re.fullmatch(r"[\w.:\[\]-]+", host):
        return None
    suffix = "" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{suffix}"


def home_network_address() -> str | None:
    """Read from the adapters, since under a VPN the route to the internet is not the home's."""
    return _likeliest_home(ifaddr.get_adapters())


def _likeliest_home(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    ranked = []
    for adapter in adapters:
        for held in adapter.ips:
            if not isinstance(held.ip, str):
                continue  # IPv6
            address = ipaddress.ip_address(held.ip)
            if address.is_loopback or address.is_link_local:
                continue
            doubts = (
                bool(_VIRTUAL.search(adapter.nice_name)),
                held.network_prefix >= 30,  # No room for a friend's phone.
                not _PHYSICAL.search(adapter.nice_name),
                [address not in each for each in _HOME_RANGES],
            )
            ranked.append((doubts, held.ip))
    return min(ranked, key=lambda each: each[0])[1] if ranked else None

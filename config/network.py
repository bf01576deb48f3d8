"""Where the server listens, and where friends can find it."""

import ipaddress
import socket
from urllib.parse import urlsplit

EVERYWHERE = ("0.0.0.0", "::")
BACKLOG = 1024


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
    try:
        parts = urlsplit(url)
        placed = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return placed and not (parts.path or parts.query or parts.fragment)


def home_network_address() -> str | None:
    """The address that this computer uses towards its router, if it has one."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket only looks up the route. Nothing is sent.
            probe.connect(("203.0.113.1", 9))
        except OSError:
            return None
        address: str = probe.getsockname()[0]
    return None if ipaddress.ip_address(address).is_loopback else address

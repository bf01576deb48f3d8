"""Web Push: RFC 8030 for the request, 8291 for the encryption and 8292 for the signature."""

import base64
import json
import re
import time
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import parse_http_date_safe
from django.utils.translation import gettext as _

from games.base.refusals import Invalid
from games.models.notices import Device
from games.notices.network import GoneError, TryLaterError, UndeliveredError, post
from games.notices.topics import Notice

# The libraries are loaded where they are used, which spares every job's worker 10 MB.
if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey

#: Those of Chrome and its kin, Firefox, Safari and Edge.
_SERVICES = (
    "fcm.googleapis.com:443",
    "jmt17.google.com:443",
    "*.push.services.mozilla.com:443",
    "*.push.apple.com:443",
    "*.notify.windows.com:443",
)
#: Narrow enough that every reader of addresses finds the same host in it.
_ENDPOINT = re.compile(
    r"https://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::([1-9][0-9]{0,4}))?(?:[/?][!-~]*)?", re.A | re.I
)
_AUTH_BYTES = 16
_DAY, _HOUR = 24 * 3600, 3600
#: A signature must name someone to contact, and Apple refuses one that is not on the internet.
_NO_CONTACT = "korchma@example.org"
_PUBLIC_SITE = re.compile(r"https://(?:[a-z0-9-]+\.)+([a-z][a-z0-9-]+)")
_PRIVATE_ENDING = re.compile(r"local\w*|lan|home|corp|internal|arpa|test|example|invalid|onion")


def public_key() -> str:
    """What a browser subscribes with."""
    from webpush.vapid import VAPID

    return str(VAPID.get_application_server_key(_private_key().public_key()))


def is_trusted(endpoint: str) -> bool:
    if not (found := _ENDPOINT.fullmatch(endpoint)) or int(found[2] or 443) > 65535:
        return False
    host, port = found[1].lower(), found[2] or "443"
    for service in (*_SERVICES, *settings.KORCHMA_PUSH_HOSTS):
        name, _colon, only_port = service.partition(":")
        named = host.endswith(name[1:]) if name.startswith("*.") else host == name
        if named and only_port in ("", port):
            return True
    return False


def read_subscription(endpoint: str, *, p256dh: str, auth: str) -> dict[str, str]:
    """Its keys, if a notice could be sent with them."""
    from cryptography.hazmat.primitives.asymmetric import ec

    if not is_trusted(endpoint):
        raise Invalid(
            _(
                "The endpoint is not https on a push service that this server knows. "
                "Its operator can add one to KORCHMA_PUSH_HOSTS."
            )
        )
    with suppress(ValueError):
        point, secret = _decode(p256dh), _decode(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if len(point) == 65 and len(secret) == _AUTH_BYTES:
            return {"p256dh": p256dh, "auth": auth}
    raise Invalid(_("The keys must be in base64url: p256dh a point on P-256, and auth 16 bytes."))


def send(device: Device, notice: Notice, *, waiting: int, since: float) -> None:
    if not is_trusted(device.address):
        raise UndeliveredError("its host is not in KORCHMA_PUSH_HOSTS")
    words = {"title": notice.title[:200], "body": notice.body[:600], "path": notice.path}
    message = {**words, "language": device.language, "waiting": waiting, "time": int(since * 1000)}
    life = (notice.until - timezone.now()).total_seconds() if notice.until else _DAY
    headers = {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(1, int(life))),
        # The service keeps only the latest of a topic. It must not learn a private room's address.
        "Topic": salted_hmac("korchma.topic", notice.path, algorithm="sha256").hexdigest()[:32],
        "Urgency": "high",
    }
    content = _encrypt(json.dumps(message, ensure_ascii=False), device)
    for contact in _contacts(device):
        headers["Authorization"] = _authorization(device, contact)
        status, answered, body = post(device.address, headers=headers, content=content)
        if b"BadJwtToken" not in body:
            break
    # Microsoft's service gives its reason in a header.
    reason = answered.get("X-WNS-Error-Description") or body[:2000].decode(errors="replace")
    cause = _cause(device, status, reason)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        raise GoneError(cause)
    # Microsoft's service says 406 where the others say 429.
    if status in (406, 408, 429) or status >= 500:
        raise TryLaterError(cause, _seconds_in(answered.get("Retry-After", "")))
    if status >= 300:
        raise UndeliveredError(cause)


def _cause(device: Device, status: int, reason: str) -> str:
    """A service may quote the subscription, which is long and stays out of the log."""
    reason = re.sub(r"[\w%+=-]{32,}", "***", re.sub(r"[^!-~]+", " ", reason))
    return f"{urlsplit(device.address).hostname} answered {status} {reason[:200]}".strip()


def _private_key() -> "EllipticCurvePrivateKey":
    """Drawn from the secret key, which every process and host shares and every backup holds."""
    from cryptography.hazmat.primitives.asymmetric import ec

    digest = salted_hmac("korchma.push", "", algorithm="sha256").digest()
    # 31 bytes are always below the curve's order.
    return ec.derive_private_key(1 + int.from_bytes(digest[:31]), ec.SECP256R1())


def _encrypt(message: str, device: Device) -> bytes:
    from cryptography.hazmat.primitives import serialization
    from webpush import WebPush, WebPushSubscription

    key, pem = _private_key(), serialization.Encoding.PEM
    sender = WebPush(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
        key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo),
        subscriber=_NO_CONTACT,
    )
    subscription = WebPushSubscription.model_validate(
        {"endpoint": device.address, "keys": device.keys}
    )
    return bytes(sender.get(message, subscription).encrypted)


def _contacts(device: Device) -> list[str]:
    """In the order to try them, since a name that looks public may not be."""
    public = _PUBLIC_SITE.fullmatch(site := settings.KORCHMA_URL or device.origin)
    own = [site] if public and not _PRIVATE_ENDING.fullmatch(public[1]) else []
    return [*own, f"mailto:{_NO_CONTACT}"]


def _authorization(device: Device, contact: str) -> str:
    """The library's own leaves the port out of the audience, and cannot name a site as contact."""
    service = urlsplit(device.address).netloc.lower().removesuffix(":443")
    token = _token(f"https://{service}", contact, int(time.time()) // _HOUR)
    return f"vapid t={token}, k={public_key()}"


@lru_cache(maxsize=64)
def _token(audience: str, contact: str, hour: int) -> str:
    """Apple asks for a new one no more than once an hour."""
    import jwt

    claims = {"aud": audience, "sub": contact, "exp": (hour + 12) * _HOUR}
    return jwt.encode(claims, _private_key(), algorithm="ES256")


def _decode(text: str) -> bytes:
    return base64.b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)


def _seconds_in(retry_after: str) -> float:
    """It is a number of seconds or a date."""
    if re.fullmatch("[0-9]{1,9}", retry_after):
        return int(retry_after)
    return (parse_http_date_safe(retry_after) or 0) - time.time()

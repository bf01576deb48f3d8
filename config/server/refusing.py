"""Refusing a request before Django has seen it, in the API's shape and the visitor's language."""

import json
from collections.abc import Callable

from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _

from games.base.refusals import RateLimited, RefusalError

Headers = list[tuple[bytes, bytes]]


def busy() -> RefusalError:
    message = _("The server is busy with other large requests. Try again in a minute.")
    return RateLimited(message, retry_after=60)


def early_answer(
    refuse: Callable[[], RefusalError], header: Callable[[bytes], bytes | None]
) -> tuple[int, Headers, bytes]:
    """Its status, headers and body. `header` reads one of the request's."""
    request = HttpRequest()
    request.COOKIES = parse_cookie((header(b"cookie") or b"").decode("latin-1"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = (header(b"accept-language") or b"").decode("latin-1")
    with translation.override(translation.get_language_from_request(request)):
        refusal = refuse()
    body = json.dumps({"error": refusal.as_json()}).encode()
    headers = [(b"Content-Type", b"application/json"), (b"Content-Length", b"%d" % len(body))]
    if "retry_after" in refusal.details:
        headers.append((b"Retry-After", str(refusal.details["retry_after"]).encode()))
    return refusal.status, headers, body

"""A POST that is sent again with its Idempotency-Key gets the first answer, and makes nothing."""

import hashlib
import re
import time
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress

from cryptography.fernet import Fernet
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.api.plumbing import JSON_HEADERS, refusal_response
from games.base import limits
from games.base.refusals import Invalid, RefusalError, Stale, Unanswered
from games.base.transactions import writing_unsynced
from games.models import Receipt
from games.players.addresses import address_of
from games.players.identity import viewer_of

View = Callable[[HttpRequest], HttpResponse]

#: A move's `seq` does the same for it. Signing in and checking a draft make nothing.
_GUARDED = re.compile(r"/api/v1/(?!session/|drafts/|rooms/[^/]+/moves$).*")
_KEY = re.compile(r"[!-~]{1,100}")
#: Its sender is nobody yet, so only the key keeps their token from others at that address.
_NEW_PLAYER, _SHORTEST_SECRET = "/api/v1/players", 16
#: A longer body is a Record, which is never held in memory. Its length stands for it.
_LONGEST_READ = 512 * 1024
#: Seconds for which a repeat waits for the first to be answered.
_PATIENCE = 3
#: After so many, the first will never be: its process was killed.
_LONGEST_REQUEST = 300
#: What a receipt takes beside its answer.
_ROW_BYTES = 300


def answer_repeats(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        key = request.headers.get("Idempotency-Key")
        guarded = request.method == "POST" and _GUARDED.fullmatch(request.path)
        if not (key is not None and guarded and (sender := _sender_of(request))):
            return get_response(request)
        try:
            if not _KEY.fullmatch(key):
                raise Invalid(_("An Idempotency-Key is up to 100 letters, digits and signs."))
            if request.path == _NEW_PLAYER and len(key) < _SHORTEST_SECRET:
                raise Invalid(_("A new player's Idempotency-Key needs 16 random characters."))
            return _answer_once(request, f"{sender} {key}", get_response)
        except RefusalError as refusal:
            return refusal_response(refusal)

    return middleware


def _sender_of(request: HttpRequest) -> int | str | None:
    return address_of(request) if request.path == _NEW_PLAYER else viewer_of(request)


def _answer_once(request: HttpRequest, key: str, get_response: View) -> HttpResponse:
    receipt_id, asked = _digest("id", key).hex(), _fingerprint(request)
    seal = Fernet(urlsafe_b64encode(_digest("seal", key)))
    limits.RECEIPT_BYTES.check(limits.current_address.get())
    deadline = time.monotonic() + _PATIENCE
    while True:
        # The sync of what the request makes brings this to the disk before it.
        with writing_unsynced():
            receipt, first = Receipt.objects.get_or_create(
                id=receipt_id, defaults={"request": asked}
            )
        if first:
            response = get_response(request)
            _keep(receipt, response, seal)
            return response
        if receipt.request != asked:
            raise Invalid(_("That Idempotency-Key was sent with another request."))
        if receipt.status:
            body = zlib.decompress(seal.decrypt(bytes(receipt.answer)))
            return HttpResponse(body, status=receipt.status, headers=JSON_HEADERS)
        if time.time() - receipt.made.timestamp() > _LONGEST_REQUEST:
            raise Stale(_("The server stopped while doing that. Reload to see if it was done."))
        if time.monotonic() > deadline:
            raise Unanswered(_("That may be done already. Reload to see, or wait a little."))
        time.sleep(0.2)


def _keep(receipt: Receipt, response: HttpResponse, seal: Fernet) -> None:
    """A refusal has changed nothing, so that request may be tried again."""
    own = Receipt.objects.filter(id=receipt.id)
    with suppress(DatabaseError), writing_unsynced():
        if response.status_code >= 300:
            own.delete()
            return
        answer = seal.encrypt(zlib.compress(response.content))
        own.update(status=response.status_code, answer=answer)
        limits.RECEIPT_BYTES.count(limits.current_address.get(), _ROW_BYTES + len(answer))


def _fingerprint(request: HttpRequest) -> str:
    length = request.headers.get("Content-Length", "")
    short = length.isdecimal() and len(length) < 10 and int(length) <= _LONGEST_READ
    body = request.body if short else length.encode()
    return hashlib.sha256(request.get_full_path().encode() + b" " + body).hexdigest()


def _digest(purpose: str, key: str) -> bytes:
    return salted_hmac(f"korchma.receipt.{purpose}", key, algorithm="sha256").digest()

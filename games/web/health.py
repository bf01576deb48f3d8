"""`/healthz`: whether a move could be saved just now."""

import shutil
import time
from datetime import timedelta

from django.conf import settings
from django.db import Error as DatabaseError
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.base.transactions import writing
from games.models import Pulse

#: Seconds for which one verdict answers everybody, so that asking often costs no more writes.
_VERDICT_LASTS = 0.25
#: SQLite writes over its own log for a while after the disk has filled.
_LEAST_FREE_BYTES = 1024 * 1024

_verdict: tuple[float, str | None] = (0.0, None)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    global _verdict
    until, fault = _verdict
    if time.monotonic() >= until:
        fault = _find_fault()
        _verdict = (time.monotonic() + _VERDICT_LASTS, fault)
    status = 503 if fault else 200
    return HttpResponse(f"{fault or 'ok'}\n", content_type="text/plain", status=status)


def _find_fault() -> str | None:
    try:
        if shutil.disk_usage(settings.KORCHMA_DATA).free < _LEAST_FREE_BYTES:
            return "the disk is full"
        with writing():
            # SQLite skips a write that changes nothing.
            Pulse.objects.update(time=F("time") + timedelta(microseconds=1))
    except OSError:
        return "the data folder cannot be read"
    except DatabaseError:
        return "the database cannot be written"
    return None

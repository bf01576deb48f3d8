"""Where a page finds its scripts, joined and in its reader's language."""

import json
from functools import cache

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

#: The files of whichever release is running, which no cache may keep unasked.
PLAIN_STATIC_URL = "/static/"


@cache
def import_map(language: str) -> SafeString:
    """Whatever imports a module, by either of its addresses, gets the page's own copy of it."""
    joined = f"{settings.STATIC_URL}module-{language}/"
    imports = dict.fromkeys((PLAIN_STATIC_URL, settings.STATIC_URL), joined)
    return mark_safe(json.dumps({"imports": imports}))

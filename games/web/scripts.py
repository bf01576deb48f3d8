"""Which scripts a page loads for its reader's language."""

import json
from functools import cache

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

#: The files of whichever release is running, which no cache may keep unasked.
PLAIN_STATIC_URL = "/static/"


@cache
def import_map(language: str) -> SafeString:
    """Scripts import the English texts, and this swaps each for its translation.

    Choosing by `await import()` instead leaves WebKit running a module before its imports are done.
    """
    texts = (
        settings.STATIC_URL + path.relative_to(folder).as_posix()
        for folder in settings.STATICFILES_DIRS
        for path in sorted(folder.glob("*/text/*en.js"))
    )
    imports = {text: f"{text.removesuffix('en.js')}{language}.js" for text in texts}
    # A script that imports by the plain address gets the page's own copy of a module.
    for folder in settings.STATICFILES_DIRS:
        for app in sorted(each.name for each in folder.iterdir() if each.is_dir()):
            imports[f"{PLAIN_STATIC_URL}{app}/"] = f"{settings.STATIC_URL}{app}/"
    return mark_safe(json.dumps({"imports": imports}))

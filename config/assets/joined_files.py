"""Serves joined scripts and styles. Each is made when it is first asked for, and kept in memory."""

import asyncio
import gzip
import logging
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders

from config.assets.digest import DIGEST, KEEP_FOR_GOOD
from config.assets.joining import join_module, join_scripts, join_styles
from config.assets.modules import JoiningError
from config.server.lanes import Application, address_in
from games.base import limits
from games.web.scripts import PLAIN_STATIC_URL

_logger = logging.getLogger(__name__)

_FILE = re.compile(r"(?!admin/)[\w-]{1,40}(?:/[\w-]{1,40}){1,6}\.(?:js|css)", re.ASCII)
#: Only a server that is being debugged takes one with no digest.
_ADDRESS = re.compile(
    rf"{PLAIN_STATIC_URL}(?:(?P<digest>{DIGEST.pattern})/)?"
    rf"(?P<form>styles|(?:scripts|module)-(?:{'|'.join(dict(settings.LANGUAGES))}))/"
    rf"(?P<paths>{_FILE.pattern}(?:,{_FILE.pattern}){{0,23}})",
    re.ASCII,
)


def serve_joined_files(others: Application) -> Application:
    async def application(scope: Any, receive: Any, send: Any) -> None:
        asked = scope["method"] in ("GET", "HEAD") and _ADDRESS.fullmatch(scope["path"])
        if not asked or not (asked["digest"] or settings.DEBUG):
            return await others(scope, receive, send)
        # Anyone can ask for new lists of files without end. Past the ration, Django refuses them.
        address = limits.address_key(address_in(scope))
        if limits.ANSWERING.is_spent(address):
            return await others(scope, receive, send)
        join = limits.ANSWERING.timing(address)(_join_once if asked["digest"] else _join)
        try:
            body = await asyncio.to_thread(join, asked["digest"], asked["form"], asked["paths"])
        except (FileNotFoundError, JoiningError) as error:
            # Anyone can ask for a file that is not there.
            if settings.DEBUG or isinstance(error, JoiningError):
                _logger.error("%s", error)
            return await others(scope, receive, send)
        kind = "css" if asked["form"] == "styles" else "javascript"
        headers = {
            "Content-Type": f"text/{kind}; charset=utf-8",
            "Cache-Control": KEEP_FOR_GOOD if asked["digest"] else "no-cache",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b""):
            headers["Content-Encoding"] = "gzip"
        else:
            body = gzip.decompress(body)
        headers["Content-Length"] = str(len(body))
        told = [(name.encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": 200, "headers": told})
        await send(
            {"type": "http.response.body", "body": body if scope["method"] == "GET" else b""}
        )
        return None

    return application


def _join(digest: str | None, form: str, names: str) -> bytes:
    def read(path: str) -> str:
        release = digest and settings.KORCHMA_DATA / "static" / digest / path
        if not (file := _FILE.fullmatch(path) and (release or finders.find(path))):
            raise FileNotFoundError(f"There is no static file {path}")
        return Path(file).read_text("utf-8-sig")

    root = PLAIN_STATIC_URL + (f"{digest}/" if digest else "")
    kind, _, language = form.partition("-")
    if kind == "styles":
        text = join_styles(names.split(","), read, root=root)
    elif kind == "scripts":
        text = join_scripts(names.split(","), language, read, root=root)
    else:
        text = join_module(names, language, read, root=root)
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


_join_once = lru_cache(maxsize=64)(_join)

"""Static files live under a digest of them all, so that no cache can mix two releases."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from servestatic import ServeStaticASGI
from servestatic.storage import CompressedStaticFilesStorage

from config.assets.digest import DIGEST, KEEP_FOR_GOOD
from config.assets.joined_files import serve_joined_files
from config.server.lanes import Application
from games.web.scripts import PLAIN_STATIC_URL


def collect() -> None:
    """Once for each release. The one before is kept, for the pages that are still open."""
    root = Path(settings.STATIC_ROOT or "")
    if not _is_whole(root):
        shutil.rmtree(root, ignore_errors=True)
        root.parent.mkdir(exist_ok=True)
        # Under its own name it is either whole or absent.
        with TemporaryDirectory(dir=settings.KORCHMA_DATA) as scratch:
            command, draft = collectstatic.Command(), Path(scratch, "static")
            command.storage = CompressedStaticFilesStorage(location=draft)
            call_command(command, interactive=False, verbosity=0)
            try:
                draft.rename(root)
            except OSError:
                if not root.exists():  # Or else another server was first.
                    raise
    root.touch()
    others = [each for each in _releases() if each != root]
    for old in sorted(others, key=lambda each: each.stat().st_mtime)[:-1]:
        shutil.rmtree(old, ignore_errors=True)


def serve_static_files(pages: Application) -> Application:
    files = ServeStaticASGI(
        pages, autorefresh=settings.DEBUG, max_age=None, add_headers_function=_say_how_long_to_keep
    )
    for release in _releases():
        files.add_files(release, f"{PLAIN_STATIC_URL}{release.name}/")
    files.add_files(settings.STATIC_ROOT, PLAIN_STATIC_URL)
    if settings.DEBUG:
        files.add_files(settings.STATICFILES_DIRS[0], PLAIN_STATIC_URL)
    return serve_joined_files(files)


def _is_whole(root: Path) -> bool:
    """By the sizes of its files, and by the length that each compressed copy ends with."""
    source = Path(settings.STATICFILES_DIRS[0])
    try:
        for original in filter(Path.is_file, source.rglob("[!.]*[!~]")):
            copy, size = root / original.relative_to(source), original.stat().st_size
            packed = Path(f"{copy}.gz")
            told = int.from_bytes(packed.read_bytes()[-4:], "little") if packed.exists() else size
            if (copy.stat().st_size, told) != (size, size):
                return False
    except FileNotFoundError:
        return False
    return True


def _releases() -> list[Path]:
    folders = (settings.KORCHMA_DATA / "static").glob("*")
    return [each for each in folders if DIGEST.fullmatch(each.name)]


def _say_how_long_to_keep(headers: Headers, path: str, url: str) -> None:
    lasting = DIGEST.fullmatch(url.split("/")[2])
    headers["Cache-Control"] = KEEP_FOR_GOOD if lasting else "no-cache"

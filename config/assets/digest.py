"""The name of one release's static files. It is worked out at each start, with no build step."""

import hashlib
import re
from pathlib import Path

import django

DIGEST = re.compile(r"[0-9a-f]{12}")
KEEP_FOR_GOOD = "max-age=31536000, public, immutable"


def digest_of(folder: Path) -> str:
    # The admin's files come with Django.
    digest = hashlib.sha256(django.__version__.encode())
    # What is joined from the files is kept under the same name.
    for name in ("joining.py", "modules.py"):
        digest.update(Path(__file__).with_name(name).read_bytes())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            content = path.read_bytes()
            digest.update(f"{path.relative_to(folder).as_posix()}:{len(content)}:".encode())
            digest.update(content)
    return digest.hexdigest()[:12]

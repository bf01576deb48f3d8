"""The real settings, with a data folder of their own."""

import atexit
import os
import shutil
import tempfile

from tests.support import cluster

os.environ["KORCHMA_DATA"] = _folder = tempfile.mkdtemp(prefix="korchma-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in ("KORCHMA_URL", "KORCHMA_DEBUG", "KORCHMA_RATE_LIMITS", "KORCHMA_BOT_DELAY"):
    os.environ.pop(_name, None)

for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ.pop(_name, None)
os.environ["KORCHMA_SYNC"] = os.environ["KORCHMA_SOLVE_AHEAD"] = "off"
if cluster.WANTED:
    os.environ.update(cluster.shared().variables(migrated=False))

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # In memory, a second connection would find the tables locked.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

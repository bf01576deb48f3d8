"""PostgreSQL and Redis, which only a server of several processes needs."""

import os
from importlib.util import find_spec
from typing import NamedTuple
from urllib.parse import urlsplit


class Service(NamedTuple):
    variable: str
    schemes: tuple[str, ...]
    module: str
    example: str

    @property
    def url(self) -> str:
        """Empty if it is not set, or if a system check is about to refuse it."""
        return "" if self.fault() else self._given

    def fault(self) -> str | None:
        """What to do about it, if it is set and cannot be used."""
        if not self._given:
            return None
        try:
            parts = urlsplit(self._given)
            well_formed = parts.scheme in self.schemes and parts.port != 0
        except ValueError:
            well_formed = False
        if not well_formed:
            return f"Give an address such as {self.example}, with special characters %-encoded."
        if not find_spec(self.module):
            return "Install Korchma with its extra: pip install '.[cluster]'."
        return None

    @property
    def _given(self) -> str:
        return os.environ.get(self.variable, "").strip()


POSTGRESQL = Service(
    "DATABASE_URL", ("postgres", "postgresql"), "psycopg_pool", "postgres://user:password@host/name"
)
REDIS = Service("REDIS_URL", ("redis", "rediss", "unix"), "channels_redis", "redis://host:6379/0")

"""One settings file, fed by the environment. docs/hosting.md lists the variables."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from config.assets.digest import digest_of
from config.data import DATABASE_FILE, data_folder, stored_key
from config.server.network import as_browsers_write, is_site_address
from config.services import POSTGRESQL, REDIS

PACKAGE = Path(__file__).resolve().parent
# A wheel keeps templates and static files inside this package; a checkout keeps them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

KORCHMA_DATA = data_folder()
KORCHMA_URL = as_browsers_write(os.environ.get("KORCHMA_URL", "").strip().rstrip("/"))
KORCHMA_SOLUTIONS = Path(os.environ.get("KORCHMA_SOLUTIONS") or KORCHMA_DATA / "solutions")
KORCHMA_SOLVE_AHEAD = os.environ.get("KORCHMA_SOLVE_AHEAD", "on").lower() != "off"
KORCHMA_RATE_LIMITS = os.environ.get("KORCHMA_RATE_LIMITS", "on").lower() != "off"
KORCHMA_SYNC = os.environ.get("KORCHMA_SYNC", "on").lower() != "off"
KORCHMA_BOT_DELAY = os.environ.get("KORCHMA_BOT_DELAY") or "1.8"
KORCHMA_TELEGRAM_TOKEN = os.environ.get("KORCHMA_TELEGRAM_TOKEN", "").strip()
KORCHMA_TELEGRAM_API = (
    os.environ.get("KORCHMA_TELEGRAM_API", "").strip().rstrip("/") or "https://api.telegram.org"
)
KORCHMA_PUSH_HOSTS = [
    host.removeprefix("https://").rstrip("/")
    for host in os.environ.get("KORCHMA_PUSH_HOSTS", "").lower().replace(",", " ").split()
]
KORCHMA_DOOR = os.environ.get("KORCHMA_DOOR", "").lower()
KORCHMA_PROXIES = os.environ.get("KORCHMA_PROXIES", "").replace(",", " ").split()
#: Where `serve` can be reached on the home network; it fills this in.
KORCHMA_SHARED_URL = ""
#: Redis drops what is sent while it is away. The layer of a single process drops nothing.
KORCHMA_BULLETINS_CAN_BE_LOST = bool(REDIS.url)

DEBUG = os.environ.get("KORCHMA_DEBUG") == "1"
# Only commands that sign nothing run without a data folder.
SECRET_KEY = stored_key() or secrets.token_urlsafe(50)

_public = urlsplit(KORCHMA_URL if is_site_address(KORCHMA_URL) else "")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = []
if _public.hostname:
    ALLOWED_HOSTS.append(f"[{_public.hostname}]" if ":" in _public.hostname else _public.hostname)
    CSRF_TRUSTED_ORIGINS.append(KORCHMA_URL)
if _public.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains and
    "security.W021",  # preloading are for the domain's owner to promise.
    "security.W008",  # The proxy redirects to HTTPS; a tunnel that sends no scheme would loop.
]
# Browsers log an error for this header on plain HTTP, which a home network uses.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _public.scheme == "https" else None

INSTALLED_APPS = [
    "config",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "games",
    "hunts",
    "duels",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.guard_responses",
    "config.middleware.Packing",
    "games.players.sessions.OwnSessions",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "config.middleware.AdminMessages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.web.middleware.explain_wrong_method",
    "games.web.middleware.ration_by_address",
    "games.web.door.Doorkeeper",
    "games.web.repeats.answer_repeats",
    "games.web.middleware.renew_session",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
CSRF_FAILURE_VIEW = "games.web.errors.csrf_failure"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.web.pages.tavern",
                "games.web.home_screen.manifest_link",
            ]
        },
    }
]

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": KORCHMA_DATA / DATABASE_FILE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A plain BEGIN fails at once as "locked" when a reader turns writer.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # On macOS a plain sync stops at the drive's cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA fullfsync=ON; PRAGMA synchronous="
            + ("FULL" if KORCHMA_SYNC else "NORMAL"),
        },
    }
}
if POSTGRESQL.url:
    DATABASES["default"] = dj_database_url.parse(POSTGRESQL.url, conn_health_checks=True)
    DATABASES["default"]["OPTIONS"] = {
        # A host that has vanished answers nothing, and the system would wait minutes for it.
        "connect_timeout": 3,
        "tcp_user_timeout": 10_000,
        **DATABASES["default"].get("OPTIONS", {}),
        # The pool doubles its pause between tries. Giving up soon lets the next request try afresh.
        "pool": {"max_size": 16, "timeout": 3, "reconnect_timeout": 2},
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = REDIS.url
CHANNEL_LAYERS: dict[str, Any] = {
    "default": {"BACKEND": "games.base.layer.LocalLayer", "CONFIG": {"capacity": 10_000}}
}
if REDIS.url:
    # Pub/sub ignores Redis's database number, so two sites on one Redis need another difference.
    _prefix = f"korchma{urlsplit(REDIS.url).path}"
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS.url, "socket_timeout": 15}], "prefix": _prefix},
    }
#: The largest Record. Other bodies have smaller limits of their own.
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024 * 1024

AUTH_USER_MODEL = "games.Player"
AUTHENTICATION_BACKENDS = [
    "games.players.identity.LimitedLogins",
    "games.players.identity.SignedInByCode",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# Cookies ignore the port, so Django's usual names would clash with other apps on this computer.
# games.players.sessions keeps two Korchmas apart.
SESSION_COOKIE_NAME = "korchma_session"
SESSION_SERIALIZER = "games.players.sessions.SessionSerializer"
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 366 * 24 * 3600

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "UTC"

STATICFILES_DIRS = [ASSETS / "static"]
STATIC_ROOT = KORCHMA_DATA / "static" / digest_of(ASSETS / "static")
STATIC_URL = "/static/" if DEBUG else f"/static/{STATIC_ROOT.name}/"
STORAGES = {"staticfiles": {"BACKEND": "servestatic.storage.CompressedStaticFilesStorage"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "config.logs.OneLine"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "line"},
        "owner": {"class": "games.owner.troubles.TroubleBook", "formatter": "line"},
    },
    "root": {"handlers": ["console", "owner"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # The visitor is told, and Django would add a traceback for each such request.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}

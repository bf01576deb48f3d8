import os

import pytest

from tests.guests import Guest


@pytest.fixture
def guest(db):
    """Makes people who use the site in this process, through its real routes and database."""
    from django.core.cache import caches

    for cache in caches.all():
        cache.clear()
    return lambda name=None: Guest(None, name)


@pytest.fixture
def masha(guest):
    return guest("Masha")


@pytest.fixture
def petya(guest):
    return guest("Петя")


@pytest.fixture
def stranger(guest):
    return guest()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr}"
    return report

import gc
import os
import shutil

import pytest

from tests.support import cluster
from tests.support.guests import Guest
from tests.support.server import migrated_database

#: Most of these start a server each. The quick ones share one, and play both games on it.
_SLOW = ("tests/system/", "tests/benchmarks/")
_QUICK = (
    "tests/system/test_sockets.py",
    "tests/system/test_bots.py",
    "tests/system/test_docs.py::test_every_",
)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since some test is always waiting for its server."""
    return (yield) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(_SLOW) and not item.nodeid.startswith(_QUICK):
            item.add_marker(pytest.mark.slow)
    if cluster.WANTED:
        items[:] = filter(_differs_on_a_cluster, items)


def _differs_on_a_cluster(item):
    fixtures = {"db", "transactional_db"} & set(item.fixturenames)
    has_database = fixtures or item.get_closest_marker("django_db")
    starts_programs = item.nodeid.startswith("tests/system/")
    return (has_database or starts_programs) and not item.get_closest_marker("no_cluster")


def pytest_collection_finish():
    # What has been imported lives for ever, and need not be searched for garbage again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each process has a data folder of its own, so its database needs no other name."""
    from django.db import connection

    test = connection.settings_dict["TEST"]
    if connection.vendor == "sqlite":
        shutil.copy(migrated_database(), test["NAME"])
    else:
        test["TEMPLATE"] = cluster.shared().migrated


@pytest.fixture(scope="session")
def django_db_keepdb():
    return True


@pytest.fixture
def guest(db):
    """Makes people who use the site in this process, through its real routes and database."""
    from django.core.cache import cache

    from games.base import counters

    cache.clear()
    counters.in_this_process.clear()
    if cluster.WANTED:
        counters.redis().storage.reset()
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

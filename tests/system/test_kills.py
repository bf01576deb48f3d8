import sys

import pytest

from tests.support.kills.chores import kill_chores
from tests.support.kills.ledger import Ledger
from tests.support.kills.ordeal import put_through

pytestmark = pytest.mark.no_cluster


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_few_kills_lose_no_move_and_no_notice_and_a_cup_moves_on_once(tmp_path):
    counts, faults = put_through(tmp_path, kills=5, seed=1)
    assert faults == []
    assert counts["kills"] == 5
    assert counts["records_verified"] >= 6
    assert min(counts["cups"], counts["notices"]) >= 1


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_killed_upgrade_restore_or_deletion_is_undone_or_finished(tmp_path):
    assert kill_chores(tmp_path, kills=2, seed=1).total() == 8


def test_the_ledger_finds_what_is_lost_changed_or_repeated():
    def rolled(value):
        return {"seat": 0, "by": "player", "action": {}, "events": [{"value": value}]}

    ledger = Ledger()
    ledger.saw("room", {"seq": 1, **rolled(6)})
    ledger.owed = {"a", "b"}
    ledger.check_record("room", {"moves": [rolled(6)]})
    assert ledger.check_notices([["a"], ["a", "b"], ["b"]]) == 2
    assert ledger.faults == []
    ledger.check_record("room", {"moves": []})
    ledger.check_record("room", {"moves": [rolled(1)]})
    ledger.check_notices([["a"]])
    ledger.check_notices([["a", "b"], ["b", "a"]])
    for winner in (1, 2):
        ledger.saw_cup({"id": "cup", "rounds": [[{"players": [], "room": "r", "winner": winner}]]})
    causes = ("last moves", "was seen", "b was lost", "kill 1 repeated", "a cup went")
    assert all(cause in fault for cause, fault in zip(causes, ledger.faults, strict=True))

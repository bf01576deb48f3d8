import json
import re

import pytest

from tests.duels.evaluator import reports
from tests.duels.evaluator.measures import tenth
from tests.duels.rulebook import edition


@pytest.mark.slow
def test_the_report_prints_its_measures(tmp_path, capsys):
    path = tmp_path / "short.json"
    path.write_text(json.dumps(edition({"sword": (6, "add_damage", 2)}, damage=[1, 3, 25])))
    reports.main(["--edition", str(path), "--duels", "8", "--pairs", "2", "--processes", "1"])
    printed = capsys.readouterr().out
    for row in (
        r"plays at random +2 +-?[\d.]+% ± ",
        r"40% to 50% +\d+ +4[\d.]+% +[\d.]+% ± ",
        r"worst error if cards do nothing +0\.00\d% in \d",
        r"seconds to review, mean +\d",
    ):
        assert re.search(row, printed)


def test_a_tenths_margin_counts_duels_and_not_standings():
    duels = [[(0.72, True), (0.28, False)], [(0.78, False)]] * 50
    once, often = tenth(duels, 7), tenth([duel * 9 for duel in duels], 7)
    assert f"{once.predicted:.2f} {once.happened:.3f}" == "0.75 0.500 ± 0.098"
    assert (often.standings, often.happened) == (900, once.happened)
    assert tenth(duels, 4) is None

"""What people saw and were promised, to be held against what the server has at the end."""

import threading
from collections import Counter, defaultdict

_TOLD = ("seat", "by", "action", "events")


class Ledger:
    def __init__(self):
        self.faults, self.rooms, self.cups = [], [], {}
        #: The title and path of each notice that must come.
        self.owed = set()
        self._sightings, self._latest = defaultdict(list), Counter()
        self.moves = 0
        self.moved = threading.Condition()

    def require(self, holds, fault):
        if not holds:
            self.faults.append(fault)

    def saw(self, room, move):
        with self.moved:
            self._sightings[room].append({key: move[key] for key in ("seq", *_TOLD)})
            if move["seq"] > self._latest[room]:
                self._latest[room] = move["seq"]
                self.moves += 1
                self.moved.notify_all()

    def latest(self, room):
        return self._latest[room]

    def check_record(self, room, record):
        moves = record["moves"]
        self.require(len(moves) >= self._latest[room], f"{room} has lost its last moves")
        for seen in self._sightings[room]:
            if seen["seq"] <= len(moves):
                kept = moves[seen["seq"] - 1]
                same = all(_agrees(seen[key], kept[key]) for key in _TOLD)
                self.require(same, f"{room} has {kept} where {seen} was seen")

    def saw_cup(self, cup):
        """No match's room or winner may change, and no round may go."""
        now = {
            (number, index, key): match[key]
            for number, matches in enumerate(cup["rounds"])
            for index, match in enumerate(matches)
            for key in ("players", "room", "winner")
            if match[key]
        }
        before, self.cups[cup["id"]] = self.cups.get(cup["id"], {}), now
        self.require(before.items() <= now.items(), f"a cup went from {before} to {now}")

    def check_cup(self, cup, winners):
        """A knockout of four. `winners` are the players who won, by room."""
        self.saw_cup(cup)
        semifinals, finals = cup["rounds"][0], cup["rounds"][-1]
        sound = (
            [len(each) for each in cup["rounds"]] == [2, 1]
            and {each["winner"] for each in semifinals} == set(finals[0]["players"])
            and cup["winner"] == finals[0]["winner"]
            and all(
                match["rooms"] == [match["room"]]
                and match["winner"] == winners[match["room"]]
                and sorted(side["wins"] for side in match["sides"]) == [0, 1]
                for match in semifinals + finals
            )
        )
        self.require(sound, f"a cup did not move on exactly once: {cup}")

    def check_notices(self, by_life):
        """Returns how many came again."""
        everything = [notice for notices in by_life for notice in notices]
        for lost in self.owed - set(everything):
            self.faults.append(f"the notice {lost} was lost")
        to_come = Counter(everything)
        for life, notices in enumerate(by_life, 1):
            repeated = []
            for notice in notices:
                to_come[notice] -= 1
                repeated += [notice] * bool(to_come[notice])
            self.require(len(repeated) <= 1, f"kill {life} repeated {repeated}")
        return len(everything) - len(to_come)


def _agrees(seen, kept):
    """A Record also names the cards that were hidden from a viewer."""
    if isinstance(seen, dict) and isinstance(kept, dict):
        hidden = {"card", "cards"}
        return seen.keys() - hidden == kept.keys() - hidden and all(
            (key in hidden and not seen[key]) or _agrees(seen[key], kept.get(key)) for key in seen
        )
    if isinstance(seen, list) and isinstance(kept, list):
        return len(seen) == len(kept) and all(map(_agrees, seen, kept))
    return seen == kept

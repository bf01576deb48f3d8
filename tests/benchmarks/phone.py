"""A table in Chromium on a slow phone: its longest task in play, and its frames while it waits."""

import asyncio
import json
import shutil
from collections import Counter
from contextlib import ExitStack, contextmanager

from playwright.sync_api import sync_playwright

from tests.benchmarks.machine import BenchmarkError
from tests.benchmarks.servers import Korchma
from tests.browser.conftest import BROWSERS
from tests.browser.people import PHONE, Person
from tests.browser.scripts import FRIENDS, happens, rig
from tests.support.guests import seated
from tests.support.server import eventually

SLOWER = 4
#: Milliseconds between moves, before a tap, and for which a table that waits is watched.
PACE, THINKING, WATCHED = 400, 800, 2000
#: Moves that are watched in each hunt. Six hunters make about ten in a round.
MOVES = 16
_TRACED = ["disabled-by-default-devtools.timeline", "disabled-by-default-devtools.timeline.frame"]


async def measure(cores, _options):
    with Korchma(cores) as server:
        raw = await asyncio.to_thread(_watch, cores, server)
    return raw, {
        "phone_longest_task_ms": max(each.get("longest_task_ms", 0) for each in raw.values()),
        "phone_idle_frames": max(each.get("idle_frames", 0) for each in raw.values()),
    }


def _watch(cores, server):
    with cores.all_of_them(), sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, BROWSERS)), None)
        with playwright.chromium.launch(
            executable_path=program, args=["--no-proxy-server"]
        ) as browser:
            phone = Phone(browser, server)
            others = [server.guest(f"Hunter {number}") for number in range(2, 7)]
            drawn = phone.api.ok("GET", "/drafts/generate?seed=1&size=huge")
            huge = phone.api.ok("POST", "/maps", drawn | {"name": "Wilds"})["id"]
            raw = {
                "round": _play(phone, others, lambda script: len(script) == 200),
                "chase": _play(phone, others, happens("unicorn_taken")),
                "largest_map": _play(phone, others, lambda script: len(script) == 200, map=huge),
                **{name: _wait(phone, room) for name, room in _waiting_rooms(phone.api, others[0])},
            }
            if faults := phone.faults():
                raise BenchmarkError(f"The page failed: {faults[0]}")
    return raw


class Phone(Person):
    def __init__(self, browser, korchma):
        screen = PHONE | {
            "is_mobile": True,
            "device_scale_factor": 2,
            "reduced_motion": "no-preference",
        }
        super().__init__(browser, korchma.server, "Masha", origin=korchma.server.url, **screen)
        self.server, self._browser = korchma.server, browser
        self._tools = self.context.new_cdp_session(self.page)

    @contextmanager
    def traced(self, slower=1):
        """Gives a list, which afterwards holds what the browser did."""
        events = []
        self._browser.start_tracing(page=self.page, categories=_TRACED)
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": slower})
        yield events
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        events += json.loads(self._browser.stop_tracing())["traceEvents"]

    def settle_at(self, room):
        """Once its chances are shown: solving would share the cores, and its end move the bar."""
        self.enter(room)
        if self.api.look(room)["status"] == "playing":
            self.finds(".standing:not(.unknown)")
        self.page.wait_for_timeout(1000)
        self.comes_to_rest()
        # For the last frame of what that ended.
        self.page.wait_for_timeout(500)

    def finds(self, selector):
        """Its middle. Playwright's own search would be the page's longest task."""
        return eventually(lambda: self.page.evaluate(_MIDDLE, selector), selector)

    def tap(self, action):
        selector = f"[data-action='{' '.join(map(str, action.values()))}'][aria-disabled=false]"
        self.finds(selector)
        self.page.wait_for_timeout(THINKING)
        self.page.touchscreen.tap(*self.finds(selector))


def _play(phone, others, until, **options):
    """The last moves of a hunt that runs `until`, with the phone's own made by a finger."""
    guests = [phone.api, *others]
    room = seated(*guests, start=False, **FRIENDS, **options)
    script = rig(phone.server, phone.api.look(room), until, 600, "easy")
    phone.api.start(room)
    moves = list(enumerate(script, 1))

    def send(seq, line):
        guests[line.seat].ok("POST", f"/rooms/{room}/moves", {"seq": seq, "action": line.action})

    for seq, line in moves[:-MOVES]:
        send(seq, line)
    with ExitStack() as held:
        for other in others:
            held.enter_context(other.listen(room))
        phone.settle_at(room)
        events = held.enter_context(phone.traced(SLOWER))
        for seq, line in moves[-MOVES:]:
            if line.seat == 0:
                phone.tap(line.action)
                eventually(lambda seq=seq: phone.api.look(room)["seq"] > seq, "the tapped move")
            else:
                send(seq, line)
            phone.page.wait_for_timeout(PACE)
        phone.finds(f"#room[data-seq='{len(script) + 1}'][data-resting=true]")
    pages = {
        (each["pid"], each["tid"])
        for each in events
        if each["name"] == "thread_name" and each["args"]["name"] == "CrRendererMain"
    }
    tasks = [
        each.get("dur", 0) / 1000
        for each in events
        if each["name"] == "RunTask" and (each["pid"], each["tid"]) in pages
    ]
    return {"longest_task_ms": max(tasks), "tasks_over_50_ms": sum(each > 50 for each in tasks)}


def _waiting_rooms(me, other):
    for game in "hunt", "duel":
        yield f"{game}_unbegun", seated(me, other, game=game, start=False)
        for clock in "none", "live", "daily":
            room = seated(me, other, game=game, clock=clock)
            for _ in range(2):
                mover = me if me.look(room)["actions"] else other
                with other.listen(room):
                    yield f"{game}_{clock}_{'my' if mover is me else 'their'}_turn", room
                while mover.look(room)["actions"]:
                    mover.move(room)
        other.ok("POST", f"/rooms/{room}/resign", {"seat": 1})
        me.call("POST", f"/rooms/{room}/resign", {"seat": 0})
        yield f"{game}_ended", room


def _wait(phone, room):
    """A clock that counts seconds needs a frame for each, which is not counted."""
    phone.settle_at(room)
    with phone.traced() as events:
        ticks = phone.page.evaluate(_COUNT_TICKS, WATCHED)
    names = Counter(each["name"] for each in events)
    frames = max(names["BeginMainThreadFrame"], names["DrawFrame"])
    return {"idle_frames": max(0, frames - ticks), "clock_ticks": ticks}


_MIDDLE = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_COUNT_TICKS = """async (time) => {
  let ticks = 0;
  const watcher = new MutationObserver(() => ticks++);
  for (const clock of document.querySelectorAll("[role=timer]"))
    watcher.observe(clock, { subtree: true, characterData: true });
  await new Promise((resolve) => setTimeout(resolve, time));
  return ticks;
}"""

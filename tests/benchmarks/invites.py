"""An invite opened through nginx on a slow phone network: the first time, and again."""

import asyncio
import base64
import hashlib
import re
import shutil
import statistics
from contextlib import suppress
from itertools import product
from time import monotonic, sleep

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.async_api import async_playwright

from tests.benchmarks.machine import BenchmarkError
from tests.benchmarks.servers import Korchma
from tests.browser.conftest import BROWSERS
from tests.support.guests import play_on, seated
from tests.support.nginx import CERTIFICATE, nginx
from tests.support.server import free_port

BYTES_A_SECOND = 1_600_000 / 8
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": 750_000 / 8,
}
#: More than a page brings with it.
MOVES = 80
NOTE_DRAWING = """window.drawnAt = new Promise((resolve) => {
  const note = () => document.body.hasAttribute("data-drawn") && resolve(performance.now());
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-drawn"] });
})"""
PROTOCOL = "performance.getEntriesByType('navigation')[0].nextHopProtocol"
#: Seconds without traffic after which a page is taken to have all that it wants.
QUIET = 2.5
#: Each round takes over a minute, and the network's delays hardly vary.
MOST_ROUNDS = 3


async def measure(cores, options):
    port, raw = free_port(), {}
    origin = f"https://localhost:{port}"
    with Korchma(cores, KORCHMA_URL=origin) as server:
        rooms = await asyncio.to_thread(_rooms, server)
        relay = Relay(server.port)
        async with await relay.listen() as listener, async_playwright() as playwright:
            with nginx(server.folder, port=port, behind=listener.sockets[0].getsockname()[1]):
                browser = await playwright.chromium.launch(
                    executable_path=next(filter(None, map(shutil.which, BROWSERS)), None),
                    args=[_trusting(server.folder / CERTIFICATE), "--no-proxy-server"],
                )
                rounds = range(min(options.rounds, MOST_ROUNDS))
                for (name, room), language in product(rooms.items(), ("en", "ru")):
                    invite = f"{origin}/rooms/{room}"
                    runs = [await _visit(browser, relay, invite, language) for _ in rounds]
                    medians = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
                    raw[f"{name}_{language}"] = medians
                await browser.close()
    return raw, {
        "cold_invite_seconds": max(each["cold_seconds"] for each in raw.values()),
        "warm_invite_requests": max(each["warm_requests"] for each in raw.values()),
    }


def _trusting(certificate):
    """Chromium's flag. Were it only to ignore the certificate's error, it would cache nothing."""
    key = x509.load_pem_x509_certificate(certificate.read_bytes()).public_key()
    digest = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
    return f"--ignore-certificate-errors-spki-list={base64.b64encode(digest.digest()).decode()}"


def _rooms(server):
    guests, rooms = [server.guest("Masha"), server.guest("Ivan")], {}
    for game in ("hunt", "duel"):
        rooms[f"{game}_waiting"] = seated(guests[0], game=game, start=False)
        for seed in range(20):
            rooms[game] = seated(*guests, game=game)
            if play_on(rooms[game], guests, MOVES, seed)["status"] == "playing":
                break
        else:
            raise BenchmarkError(f"No {game} lasted {MOVES} moves.")
        # A game that people have been playing has its standings.
        while guests[0].ok("GET", f"/rooms/{rooms[game]}/standings")["pending"]:
            sleep(1)
    return rooms


async def _visit(browser, relay, invite, language):
    screen = {"viewport": {"width": 390, "height": 720}, "is_mobile": True, "has_touch": True}
    figures = {}
    async with await browser.new_context(locale=language, **screen) as context:
        await context.add_init_script(NOTE_DRAWING)
        for time in ("cold", "warm"):
            page = await context.new_page()
            tools = await context.new_cdp_session(page)
            await tools.send("Network.enable")
            await tools.send("Network.emulateNetworkConditions", NETWORK)
            relay.requests = relay.received = 0
            async with page.expect_websocket():
                await page.goto(invite, wait_until="commit")
            figures[f"{time}_seconds"] = await page.evaluate("drawnAt") / 1000
            if time == "cold" and await page.evaluate(PROTOCOL) != "h2":
                raise BenchmarkError("The nginx block of docs/hosting.md does not speak HTTP/2.")
            await relay.quiet()
            figures |= {f"{time}_requests": relay.requests, f"{time}_kb": relay.received / 1000}
            await page.close()
    return figures


class Relay:
    """Counts all that reaches the server: the socket too, and what the browser asks by itself."""

    def __init__(self, port):
        self.requests = self.received = 0
        self._port, self._asked_at = port, 0

    def listen(self):
        return asyncio.start_server(self._connect, "127.0.0.1", 0)

    async def quiet(self):
        before = None
        while before != self._asked_at:
            before = self._asked_at
            await asyncio.sleep(before + QUIET - monotonic())

    async def _connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(
                _copy(from_browser, to_server, self._asked),
                _copy(from_server, to_browser, self._answered),
            )

    def _asked(self, data):
        if requests := re.findall(rb"^[A-Z]+ /\S* HTTP/1", data, re.MULTILINE):
            self.requests, self._asked_at = self.requests + len(requests), monotonic()

    def _answered(self, data):
        self.received += len(data)


async def _copy(reader, writer, count):
    try:
        while data := await reader.read(2**16):
            count(data)
            writer.write(data)
    finally:
        writer.close()

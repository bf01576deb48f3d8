import errno
import socket
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from config import network


class Command(BaseCommand):
    help = "Migrates, then serves pages, static files and sockets, and runs bots and clocks."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
        parser.add_argument("--port", type=int, default=8000, help="(default: 8000)")
        parser.add_argument("--data", metavar="DIR", help="the data folder, as KORCHMA_DATA")
        parser.add_argument("--share", action="store_true", help="open it to the local network")

    def handle(self, *args: Any, **options: Any) -> None:
        host = options["host"] or ("0.0.0.0" if options["share"] else "127.0.0.1")
        listener = _listen(host, options["port"])
        port = listener.getsockname()[1]
        call_command("migrate", interactive=False, verbosity=0)
        unused = ["*.map", "redoc*"]
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=unused)
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, host]
        if not network.is_loopback(host):
            # Friends may know this computer by any of its addresses and names.
            settings.ALLOWED_HOSTS = ["*"]
            shared = network.home_network_address() if host in network.EVERYWHERE else host
            settings.KORCHMA_SHARED_URL = network.url_of(shared, port) if shared else ""

        from config.server import run

        run(listener, ready=lambda: self._greet(host, port))

    def _greet(self, host: str, port: int) -> None:
        own = network.url_of("127.0.0.1" if host in network.EVERYWHERE else host, port)
        self.stdout.write(f"Korchma is open at {own}")
        if friends := settings.KORCHMA_URL or settings.KORCHMA_SHARED_URL:
            self.stdout.write(f"Friends come in at {friends}")
            self._draw_qr(friends)
        elif network.is_loopback(host):
            self.stdout.write("Only this computer can reach it. Add --share for your home network.")
        else:
            self.stdout.write("This computer seems to be on no network, so nobody else can come.")
        self.stdout.write(f"Games are kept in {settings.KORCHMA_DATA}. Ctrl+C stops the server.")
        self.stdout.flush()

    def _draw_qr(self, url: str) -> None:
        try:
            segno.make(url, micro=False).terminal(compact=True, border=2)
        except UnicodeEncodeError:
            self.stdout.write("(This terminal cannot draw the QR code. Each invite has one.)")


def _listen(host: str, port: int) -> socket.socket:
    try:
        return network.listen(host, port)
    except OverflowError:
        raise CommandError(f"There is no port {port}. Ports run up to 65535.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Stop what holds it, or try --port {port + 1}."
            ) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.base.refusals import RefusalError
from games.records.replaying import FalseRecordError, RecordFile

FALSE, UNREADABLE = 1, 2


class Command(BaseCommand):
    help = "Replays a Record offline. Exits 0 if it is true, 1 if false and 2 if unreadable."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        try:
            with path.open("rb") as file:
                record = RecordFile(file.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1))
            events = (event for move, _state in record.replay() for event in move.events)
            dice = sum(event["type"] == "die" for event in events)
        except OSError as error:
            raise CommandError(f"{path}: {error.strerror}.", returncode=UNREADABLE) from None
        except RefusalError as refusal:
            raise CommandError(f"{path}: {refusal.message}", returncode=UNREADABLE) from None
        except FalseRecordError as error:
            raise CommandError(f"{path}: {error}", returncode=FALSE) from None
        moves, head = record.length, record.head
        ending = "was played to its end" if head.status == "finished" else "stops unfinished"
        self.stdout.write(
            f"True: all {moves} moves and {dice} dice follow from the secret, the salts and the "
            f"rules. The game {ending}.\nCommitment: {head.commitment}\n"
            "If you saw this commitment before play and your own salt is in the Record, every "
            "roll was fixed before the first move, and the server alone did not pick them. "
            "Otherwise the Record is only shown to be consistent.\n"
            "Whoever could read the server's database could foresee the rolls, and choose a salt "
            "for a seat of their own to suit."
        )

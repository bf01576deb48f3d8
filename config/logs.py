"""One line for each event, with nothing in it that would open a room or an account."""

import logging
import re
import traceback
from pathlib import Path

#: A room's secret or a token's hash; the id of a room, a map or an edition, which is its key; a
#: password in an address; a bot's token.
SECRETS = re.compile(
    r"[0-9a-f]{64}|(?<=/rooms/)\w+|(?<=/maps/)\w+|(?<=/editions/)\w+"
    r"|(?<=://)[^/\s]*(?=@)|(?<=/bot)\d+:[\w-]+"
)
FRAMES_SHOWN = 6


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        words = record.getMessage()
        if error := record.exc_info and record.exc_info[1]:
            frames = reversed(traceback.extract_tb(error.__traceback__)[-FRAMES_SHOWN:])
            places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            words += f": {error!r} at {places}"
        words = SECRETS.sub("***", " ".join(words.split()))
        return f"{self.formatTime(record)} {record.levelname} {record.name}: {words}"

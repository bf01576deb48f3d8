"""A program that does Korchma's imports once, and then forks each command that it reads.

A line in is a command's arguments as JSON. The lines out are its pid, and then its exit code with
the seconds of CPU that it took.
"""

import gc
import json
import os
import secrets
import sys
import traceback

import django
from django.conf import settings
from django.core import checks
from django.core.management import execute_from_command_line

from config.data import prepare_data_folder, stored_key


def prepare():
    prepare_data_folder()
    django.setup()
    from config.assets import static_files

    assert checks.run_checks() == []
    static_files.collect()
    import config.management.commands.migrate
    import config.management.commands.restore
    import config.management.commands.serve
    import config.server.running  # noqa: F401

    gc.freeze()


def become_another_process():
    """Leases are held under names that are drawn at import, and must die with their process."""
    from games.jobs import queue
    from games.live.presence import presence_leases

    inherited, own = queue.THIS_PROCESS, secrets.token_hex(8)
    for name, module in list(sys.modules.items()):
        if name.startswith("games.") and vars(module).get("THIS_PROCESS") == inherited:
            module.THIS_PROCESS = own
    assert presence_leases._process
    presence_leases._process = secrets.token_hex(8)


def run(arguments):
    """Returns the exit code."""
    os.setpgid(0, 0)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    try:
        become_another_process()
        prepare_data_folder()
        settings.SECRET_KEY = stored_key()
        if arguments[0] == "serve":
            from config.management.commands import migrate

            # The database is migrated already, and finding that out would be a third of each life.
            migrate.Command.handle = lambda *_, **__: None
        execute_from_command_line(["korchma", *arguments])
    except SystemExit as ending:
        return ending.code
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


if __name__ == "__main__":
    prepare()
    for line in sys.stdin:
        if not (pid := os.fork()):
            os._exit(run(json.loads(line)))
        os.setpgid(pid, pid)
        print(pid, flush=True)
        _, status, use = os.wait4(pid, 0)
        print(os.waitstatus_to_exitcode(status), use.ru_utime + use.ru_stime, flush=True)

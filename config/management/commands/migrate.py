from contextlib import ExitStack
from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from config.backups import upgrading
from config.backups.folder_lock import alone_in_folder


class Command(migrate.Command):
    help = "Upgrades the database, after a backup, and all or nothing. `serve` does so itself."

    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        with upgrading.hosts_take_turns(), ExitStack() as held:
            upgrading.require_known_database()
            executor = MigrationExecutor(connection)
            pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
            changing = bool(pending or options["app_label"])
            if changing and connection.vendor == "sqlite":
                held.enter_context(alone_in_folder("upgrade"))
                if executor.loader.applied_migrations:
                    made = upgrading.back_up_first("before-upgrade")
                    self.stdout.write(f"Upgrading the database. As it was, it is kept in {made}")
                    self.stdout.flush()
            with upgrading.all_or_nothing():
                if pending:
                    upgrading.record_interrupted(executor)
                super().handle(*args, **options)

    def migration_progress_callback(self, action: str, *args: Any, **more: Any) -> None:
        if action in ("apply_success", "unapply_success") and connection.vendor == "postgresql":
            # Or the next could not alter a table whose rows this one has changed.
            connection.check_constraints()
        super().migration_progress_callback(action, *args, **more)

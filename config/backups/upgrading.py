"""Changing the database as a whole: after a backup, and all or nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState

from config.backups import keeping
from config.backups.snapshots import live_database, require_space, size_of

NO_BACKUPS_OF_POSTGRESQL = (
    "Korchma makes no backups of PostgreSQL. Run pg_dump each night and before each upgrade, and "
    "keep secret_key from the data folder with it."
)


def unknown_migrations(applied: Iterable[tuple[str, ...]]) -> list[str]:
    return sorted(".".join(each) for each in set(applied) - set(MigrationLoader(None).graph.nodes))


def require_known_database() -> None:
    """Refuses one that a later release has changed, and one that has gone missing."""
    embedded = connection.vendor == "sqlite"
    absent = embedded and not live_database().exists()
    applied = [] if absent else list(MigrationRecorder(connection).applied_migrations())
    if unknown := unknown_migrations(applied):
        cure = f"a backup from {keeping.folder()}" if embedded else "a dump"
        raise CommandError(
            f"The database comes from a newer Korchma: this one does not know the migration "
            f"{unknown[-1]}. Install that release again, or restore {cure} from before the upgrade."
        )
    if embedded and not applied and (kept := keeping.own_backups()):
        raise CommandError(
            f"The database {live_database()} is missing or empty, but it has backups. Bring the "
            f"latest back with `korchma restore {kept[0].name}`. To begin afresh, move "
            f"{keeping.folder()} away."
        )


def back_up_first(occasion: keeping.Occasion) -> Path:
    """Of the embedded database. A table that is rebuilt stands in the log and twice in the file."""
    live = live_database()
    require_space(live.parent, 3 * size_of(live), "A backup and then the change")
    made = keeping.keep_backup(occasion)
    keeping.thin_out(sparing=made)
    return made


@contextmanager
def all_or_nothing() -> Iterator[None]:
    # SQLite alters a table only with its keys unchecked, and cannot turn that off in a transaction.
    unchecked = (
        connection.constraint_checks_disabled if connection.vendor == "sqlite" else nullcontext
    )
    with unchecked(), transaction.atomic():
        yield


@contextmanager
def hosts_take_turns() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    connection.cursor().execute("SELECT pg_advisory_lock(1)")
    try:
        yield
    finally:
        connection.cursor().execute("SELECT pg_advisory_unlock(1)")


def record_interrupted(executor: MigrationExecutor) -> None:
    """Release 2 could be stopped between making a migration and noting that it had."""
    graph, applied = executor.loader.graph, list(executor.loader.applied_migrations)
    if not (tables := connection.introspection.table_names()):
        return
    with connection.cursor() as cursor:
        describe = connection.introspection.get_table_description
        present = {(table, each.name) for table in tables for each in describe(cursor, table)}
    for key, node in graph.node_map.items():
        if key not in applied and all(parent.key in applied for parent in node.parents):
            before = graph.make_state(key, at_end=False)
            added = _columns(graph.nodes[key].mutate_state(before)) - _columns(before)
            if added and added <= present:
                executor.recorder.record_applied(*key)


def _columns(state: ProjectState) -> set[tuple[str, str | None]]:
    models = state.apps.get_models()
    return {(model._meta.db_table, each.column) for model in models for each in model._meta.fields}

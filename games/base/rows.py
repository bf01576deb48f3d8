"""The few queries of a move, written out once from the models.

Building a query costs the ORM ten times what SQLite takes to run it, and a move makes about six.
These take only conditions of equality. Everything off the path of a move uses the ORM.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import DateTimeField, Field, JSONField, Model
from django.db.models.base import ModelState
from msgspec.json import decode, encode

from games.base.transactions import current_database
from games.models.packed import PackedJSON, pack, unpack

Row = TypeVar("Row", bound=Model)
Names = tuple[str, ...]
#: More attributes, each as its name and its SQL.
_Also = tuple[tuple[str, str], ...]
_Convert = Callable[[Any], Any]


class _Reading(NamedTuple):
    sql: str
    names: list[str]
    readers: list[tuple[str, _Convert]]


class _Writing(NamedTuple):
    sql: str
    writers: list[tuple[int, _Convert]]


def select(
    model: type[Row], *, lock: bool = False, without: Names = (), also: _Also = (), **equal: Any
) -> list[Row]:
    """In no order. A field that is left out is read if it is asked for."""
    return _read(model, _select(model, tuple(equal), without, also, lock), tuple(equal.values()))


def select_among(
    model: type[Row], name: str, values: Collection[str], *, without: Names = (), also: _Also = ()
) -> list[Row]:
    """Those whose field has any of these values. For a batch, and so on SQLite alone."""
    return _read(model, _select_among(model, name, without, also), [_json_text(list(values))])


def new(model: type[Row], **fields: Any) -> Row:
    """As unpickling makes one. The constructor would set each field by itself, and send signals."""
    row = model.__new__(model)
    row.__dict__ = fields
    row._state = ModelState()
    return row


def insert(row: Model) -> int:
    """Returns the length of what is text or bytes in it. Its automatic id is not read back."""
    writing, names = _insert(type(row))
    _write(writing, values := [getattr(row, name) for name in names])
    return sum(len(each) for each in values if isinstance(each, str | bytes))


def update(model: type[Model], changes: dict[str, Any], **equal: Any) -> None:
    _write(_update(model, tuple(changes), tuple(equal)), [*changes.values(), *equal.values()])


def save(row: Model, *names: str) -> None:
    update(type(row), {name: getattr(row, name) for name in names}, id=row.pk)


def _read(model: type[Row], reading: _Reading, values: Sequence[Any]) -> list[Row]:
    rows = []
    for found in _execute(reading.sql, values):
        row = new(model)
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
        fields = row.__dict__
        fields.update(zip(reading.names, found, strict=True))
        for name, read in reading.readers:
            if fields[name] is not None:
                fields[name] = read(fields[name])
        rows.append(row)
    return rows


def _write(writing: _Writing, values: list[Any]) -> None:
    for place, write in writing.writers:
        if values[place] is not None:
            values[place] = write(values[place])
    _execute(writing.sql, values)


def _execute(sql: str, values: Sequence[Any]) -> list[Any]:
    """On the driver's own connection, unless queries are being logged."""
    database = current_database()
    if database.queries_logged or database.connection is None or database.needs_rollback:
        with database.cursor() as cursor:
            cursor.execute(sql, values)
            return list(cursor.fetchall()) if cursor.description else []
    try:
        cursor = database.connection.execute(_for_the_driver(sql), values)
        return cursor.fetchall() if cursor.description else []
    except Exception:
        with database.wrap_database_errors:
            raise


@cache
def _for_the_driver(sql: str) -> str:
    return sql.replace("%s", "?") if connection.vendor == "sqlite" else sql


@cache
def _select(model: type[Model], equal: Names, without: Names, also: _Also, lock: bool) -> _Reading:
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    return _reading(model, _pairs(_fields(model, equal), " AND ") + locking, without, also)


@cache
def _select_among(model: type[Model], name: str, without: Names, also: _Also) -> _Reading:
    [field] = _fields(model, (name,))
    return _reading(model, f'"{field.column}" IN (SELECT value FROM json_each(%s))', without, also)


def _reading(model: type[Model], condition: str, without: Names, also: _Also) -> _Reading:
    columns, readers = dict(also), list[tuple[str, _Convert]]()
    for field in (each for each in model._meta.concrete_fields if each.name not in without):
        columns[field.attname] = f'"{field.column}"'
        if isinstance(field, JSONField):
            readers.append((field.attname, decode))
        elif isinstance(field, PackedJSON):
            readers.append((field.attname, unpack))
        elif _is_time_as_text(field):
            columns[field.attname] += " || 'Z'"
            readers.append((field.attname, datetime.fromisoformat))
    sql = f'SELECT {", ".join(columns.values())} FROM "{model._meta.db_table}" WHERE {condition}'
    return _Reading(sql, list(columns), readers)


@cache
def _insert(model: type[Model]) -> tuple[_Writing, list[str]]:
    fields = [each for each in model._meta.concrete_fields if each is not model._meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join("%s" for _ in fields)
    sql = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})'
    return _writing(sql, fields), [field.attname for field in fields]


@cache
def _update(model: type[Model], changed: Names, equal: Names) -> _Writing:
    changes, conditions = _fields(model, changed), _fields(model, equal)
    clauses = f"SET {_pairs(changes, ', ')} WHERE {_pairs(conditions, ' AND ')}"
    return _writing(f'UPDATE "{model._meta.db_table}" {clauses}', changes + conditions)


def _writing(sql: str, fields: list[Field[Any, Any]]) -> _Writing:
    writers = enumerate(map(_writer_of, fields))
    return _Writing(sql, [(place, write) for place, write in writers if write])


def _writer_of(field: Field[Any, Any]) -> _Convert | None:
    if isinstance(field, JSONField):
        return _json_text
    if isinstance(field, PackedJSON):
        return pack
    return _time_text if _is_time_as_text(field) else None


def _is_time_as_text(field: Field[Any, Any]) -> bool:
    """In SQLite, Django keeps a time in UTC and without its zone."""
    return isinstance(field, DateTimeField) and connection.vendor == "sqlite"


def _time_text(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(" ").removesuffix("+00:00")


def _json_text(value: Any) -> str:
    return encode(value).decode()


def _fields(model: type[Model], names: Names) -> list[Field[Any, Any]]:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    return [by_name[name] for name in names]


def _pairs(fields: list[Field[Any, Any]], joiner: str) -> str:
    return joiner.join(f'"{field.column}" = %s' for field in fields)

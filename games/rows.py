"""The few queries of a move, written out once from the models.

Building a query costs the ORM ten times what SQLite takes to run it, and a move makes about six.
These take only conditions of equality. Everything off the path of a move uses the ORM.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import CharField, Field, IntegerField, JSONField, Model
from django.db.models.base import ModelState
from pydantic_core import from_json, to_json

Row = TypeVar("Row", bound=Model)
Names = tuple[str, ...]
#: A value's place in a row, and what turns it to or from the database's form, given the database.
_Converters = list[tuple[int, Callable[[Any, Any], Any]]]


def select(
    model: type[Row],
    *,
    lock: bool = False,
    without: Names = (),
    also: tuple[tuple[str, str], ...] = (),
    **equal: Any,
) -> list[Row]:
    """In no order. A field that is left out is read if it is asked for.

    `also` are more attributes, each as its name and its SQL.
    """
    database = connections[DEFAULT_DB_ALIAS]
    sql, names, readers = _select(model, tuple(equal), without, also)
    if lock and database.features.has_select_for_update:
        sql += " FOR UPDATE"
    found = _execute(database, sql, tuple(equal.values()))
    return [_row(model, names, _converted(database, readers, values)) for values in found]


def insert(row: Model) -> None:
    """Its automatic id is not read back."""
    sql, names, writers = _insert(type(row))
    _write(sql, writers, [getattr(row, name) for name in names])


def update(model: type[Model], changes: dict[str, Any], **equal: Any) -> None:
    sql, writers = _update(model, tuple(changes), tuple(equal))
    _write(sql, writers, [*changes.values(), *equal.values()])


def _write(sql: str, writers: _Converters, values: list[Any]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    _execute(database, sql, _converted(database, writers, values))


def _execute(database: Any, sql: str, values: Sequence[Any]) -> list[Any]:
    """On the driver's own connection, unless queries are being logged."""
    if database.queries_logged or database.connection is None or database.needs_rollback:
        with database.cursor() as cursor:
            cursor.execute(sql, values)
            return list(cursor.fetchall()) if cursor.description else []
    with database.wrap_database_errors:
        sql = sql.replace("%s", "?") if database.vendor == "sqlite" else sql
        cursor = database.connection.execute(sql, values)
        return list(cursor.fetchall()) if cursor.description else []


def _converted(database: Any, converters: _Converters, values: Sequence[Any]) -> list[Any]:
    values = list(values)
    for place, convert in converters:
        if values[place] is not None:
            values[place] = convert(values[place], database)
    return values


def _row(model: type[Row], names: list[str], values: list[Any]) -> Row:
    """As unpickling makes one. The constructor would set each field by itself, and send signals."""
    row = model.__new__(model)
    row.__dict__.update(zip(names, values, strict=True), _state=ModelState())
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


@cache
def _select(
    model: type[Model], equal: Names, without: Names, also: tuple[tuple[str, str], ...]
) -> tuple[str, list[str], _Converters]:
    fields = [field for field in model._meta.concrete_fields if field.name not in without]
    readers = [(place, read) for place, field in enumerate(fields) for read in _readers(field)]
    columns = {field.attname: f'"{field.column}"' for field in fields} | dict(also)
    conditions = _pairs(_fields(model, equal), " AND ")
    sql = f'SELECT {", ".join(columns.values())} FROM "{model._meta.db_table}" WHERE {conditions}'
    return sql, list(columns), readers


@cache
def _insert(model: type[Model]) -> tuple[str, list[str], _Converters]:
    fields = [each for each in model._meta.concrete_fields if each is not model._meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join("%s" for _ in fields)
    sql = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})'
    return sql, [field.attname for field in fields], _writers(fields)


@cache
def _update(model: type[Model], changed: Names, equal: Names) -> tuple[str, _Converters]:
    changes, conditions = _fields(model, changed), _fields(model, equal)
    clauses = f"SET {_pairs(changes, ', ')} WHERE {_pairs(conditions, ' AND ')}"
    return f'UPDATE "{model._meta.db_table}" {clauses}', _writers(changes + conditions)


def _readers(field: Field[Any, Any]) -> list[Callable[[Any, Any], Any]]:
    if isinstance(field, JSONField):
        return [lambda text, _database: from_json(text)]

    def reader(convert: Any) -> Callable[[Any, Any], Any]:
        return lambda value, database: convert(value, column, database)

    database: Any = connections[DEFAULT_DB_ALIAS]
    column = field.get_col(field.model._meta.db_table)
    converters = database.ops.get_db_converters(column) + column.get_db_converters(database)
    return [reader(convert) for convert in converters]


def _writers(fields: list[Field[Any, Any]]) -> _Converters:
    return [
        (place, _json_text if isinstance(field, JSONField) else field.get_db_prep_save)
        for place, field in enumerate(fields)
        if not isinstance(field, CharField | IntegerField)
    ]


def _json_text(value: Any, _database: Any) -> str:
    return to_json(value).decode()


def _fields(model: type[Model], names: Names) -> list[Field[Any, Any]]:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    return [by_name[name] for name in names]


def _pairs(fields: list[Field[Any, Any]], joiner: str) -> str:
    return joiner.join(f'"{field.column}" = %s' for field in fields)

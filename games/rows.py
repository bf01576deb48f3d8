"""The few queries of a move, written out once from the models.

Building a query costs the ORM ten times what SQLite takes to run it, and a move makes about six.
These take only conditions of equality. Everything off the path of a move uses the ORM.
"""

from __future__ import annotations

from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)
Names = tuple[str, ...]


def select(model: type[Row], *, lock: bool = False, without: Names = (), **equal: Any) -> list[Row]:
    """In no order. A field that is left out is read if it is asked for."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, names, readers = _select(model, tuple(equal), without)
    if lock and database.features.has_select_for_update:
        sql += " FOR UPDATE"
    with database.cursor() as cursor:
        cursor.execute(sql, tuple(equal.values()))
        found = [list(values) for values in cursor.fetchall()]
    for values in found:
        for place, column, read in readers:
            values[place] = read(values[place], column, database)
    return [model.from_db(DEFAULT_DB_ALIAS, names, values) for values in found]


def insert(row: Model) -> None:
    """Its automatic id is not read back."""
    sql, fields = _insert(type(row))
    _write(sql, fields, [getattr(row, field.attname) for field in fields])


def update(model: type[Model], changes: dict[str, Any], **equal: Any) -> None:
    sql, fields = _update(model, tuple(changes), tuple(equal))
    _write(sql, fields, [*changes.values(), *equal.values()])


def _write(sql: str, fields: list[Field[Any, Any]], values: list[Any]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    stored = [
        field.get_db_prep_save(each, database) for field, each in zip(fields, values, strict=True)
    ]
    with database.cursor() as cursor:
        cursor.execute(sql, stored)


@cache
def _select(model: type[Model], equal: Names, without: Names) -> tuple[str, list[str], list[Any]]:
    database: Any = connections[DEFAULT_DB_ALIAS]
    table = model._meta.db_table
    fields = [field for field in model._meta.concrete_fields if field.name not in without]
    readers = []
    for place, column in enumerate(field.get_col(table) for field in fields):
        converters = database.ops.get_db_converters(column) + column.get_db_converters(database)
        readers += [(place, column, converter) for converter in converters]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    sql = f'SELECT {columns} FROM "{table}" WHERE {_pairs(_fields(model, equal), " AND ")}'
    return sql, [field.attname for field in fields], readers


@cache
def _insert(model: type[Model]) -> tuple[str, list[Field[Any, Any]]]:
    fields = [each for each in model._meta.concrete_fields if each is not model._meta.auto_field]
    columns, places = (
        ", ".join(f'"{field.column}"' for field in fields),
        ", ".join("%s" for _ in fields),
    )
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})', fields


@cache
def _update(model: type[Model], changed: Names, equal: Names) -> tuple[str, list[Field[Any, Any]]]:
    changes, conditions = _fields(model, changed), _fields(model, equal)
    clauses = f"SET {_pairs(changes, ', ')} WHERE {_pairs(conditions, ' AND ')}"
    return f'UPDATE "{model._meta.db_table}" {clauses}', changes + conditions


def _fields(model: type[Model], names: Names) -> list[Field[Any, Any]]:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    return [by_name[name] for name in names]


def _pairs(fields: list[Field[Any, Any]], joiner: str) -> str:
    return joiner.join(f'"{field.column}" = %s' for field in fields)

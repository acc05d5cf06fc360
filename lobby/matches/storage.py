"""The statements that every move runs, in SQL.

The ORM takes several times as long to compose them as the database takes to run them.
docs/performance.md has the figures.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, timedelta
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, models

from lobby.accounts.models import Player
from lobby.matches.models import Match, Move, Seat
from lobby.matches.states import NO_SUCH_MATCH
from lobby.refusals import NotFound

M = TypeVar("M", bound=models.Model)

# What a driver does not give in the field's own type. SQLite has no zones and no intervals.
_READERS: dict[type, Callable[[Any], Any]] = {
    models.JSONField: json.loads,
    models.DateTimeField: lambda it: it if it.tzinfo else it.replace(tzinfo=UTC),
    models.DurationField: lambda it: timedelta(microseconds=it) if isinstance(it, int) else it,
}


def lock(match_id: str) -> tuple[Match, list[Seat]]:
    """The match, and its seats in order with their players."""
    # SQLite has locked the whole file by now.
    for_update = "FOR UPDATE" if connection.vendor == "postgresql" else ""
    found = _select(Match, f"id = %s {for_update}", match_id)
    if not found:
        raise NotFound(NO_SUCH_MATCH)
    seats = _select(Seat, "match_id = %s ORDER BY number, arrival", match_id)
    seated = f"id IN (SELECT player_id FROM {Seat._meta.db_table} WHERE match_id = %s)"
    players: dict[int | None, Player] = {it.pk: it for it in _select(Player, seated, match_id)}
    for seat in seats:
        seat.match, seat.player = found[0], players.get(seat.player_id)
    return found[0], seats


def has_key(seat: Seat, key: str) -> bool:
    where = 'match_id = %s AND seat = %s AND "key" = %s'
    return bool(_select(Move, where, seat.match_id, seat.number, key))


def insert(move: Move) -> None:
    values = {column: getattr(move, column) for column in _fields(Move) if column != "id"}
    columns, slots = ", ".join(f'"{it}"' for it in values), ", ".join(["%s"] * len(values))
    sql = f"INSERT INTO {Move._meta.db_table} ({columns}) VALUES ({slots})"
    with connection.cursor() as cursor:
        cursor.execute(sql, _prepared(Move, values))


def update(row: Match | Seat, changes: Mapping[str, Any]) -> None:
    """`changes` is by column."""
    assignments = ", ".join(f'"{column}" = %s' for column in changes)
    sql = f"UPDATE {row._meta.db_table} SET {assignments} WHERE id = %s"
    with connection.cursor() as cursor:
        cursor.execute(sql, [*_prepared(type(row), changes), row.pk])


def _select(model: type[M], where: str, *parameters: Any) -> list[M]:
    fields = _fields(model)
    columns = ", ".join(f'"{column}"' for column in fields)
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {columns} FROM {model._meta.db_table} WHERE {where}", parameters)
        rows = cursor.fetchall()
    return [model.from_db(DEFAULT_DB_ALIAS, fields, _read(model, row)) for row in rows]


def _read(model: type[models.Model], row: Sequence[Any]) -> list[Any]:
    return [
        value if value is None or type(field) not in _READERS else _READERS[type(field)](value)
        for field, value in zip(_fields(model).values(), row, strict=True)
    ]


def _prepared(model: type[models.Model], values: Mapping[str, Any]) -> list[Any]:
    fields, database = _fields(model), connections[DEFAULT_DB_ALIAS]
    return [fields[column].get_db_prep_save(it, database) for column, it in values.items()]


@cache
def _fields(model: type[models.Model]) -> dict[str, Any]:
    """By column, in the model's order."""
    return {it.attname: it for it in model._meta.fields}

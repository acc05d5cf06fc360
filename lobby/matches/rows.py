"""The few statements that every move runs, built once from the models.

The ORM takes three times as long to compose these as the database takes to run them.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

from lobby.accounts.models import Player
from lobby.matches.models import Match, Move, Seat

M = TypeVar("M", bound=models.Model)


class _Table(Generic[M]):
    def __init__(self, model: type[M]) -> None:
        database = connections[DEFAULT_DB_ALIAS]
        self.model, self.name = model, model._meta.db_table
        self.fields = {field.attname: field for field in model._meta.concrete_fields}
        self.columns = ", ".join(f'{self.name}."{it.column}"' for it in self.fields.values())
        self._converters: list[tuple[int, Callable[..., Any], Any]] = [
            (index, convert, column)
            for index, column in enumerate(it.get_col(self.name) for it in self.fields.values())
            for convert in (
                *database.ops.get_db_converters(column),
                *column.get_db_converters(database),
            )
        ]

    def read(self, row: Sequence[Any]) -> M:
        values, database = list(row), connections[DEFAULT_DB_ALIAS]
        for index, convert, column in self._converters:
            if values[index] is not None:
                values[index] = convert(values[index], column, database)
        return self.model.from_db(DEFAULT_DB_ALIAS, list(self.fields), values)

    def prepared(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """By quoted column, as the database takes them."""
        database = connections[DEFAULT_DB_ALIAS]
        fields = ((self.fields[name], value) for name, value in values.items())
        return {f'"{it.column}"': it.get_db_prep_save(value, database) for it, value in fields}


@cache
def _table(model: type[M]) -> _Table[M]:
    return _Table(model)


def _run(sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall()) if sql.startswith("SELECT") else []


def lock_match(match_id: str) -> Match | None:
    matches = _table(Match)
    # SQLite has locked the whole file by now.
    lock = " FOR UPDATE" * connections[DEFAULT_DB_ALIAS].features.has_select_for_update
    rows = _run(f"SELECT {matches.columns} FROM {matches.name} WHERE id = %s{lock}", match_id)
    return matches.read(rows[0]) if rows else None


def seats_of(match: Match) -> list[Seat]:
    """In order, each with its player."""
    seats, players = _table(Seat), _table(Player)
    rows = _run(
        f"SELECT {seats.columns}, {players.columns} FROM {seats.name} "
        f"LEFT JOIN {players.name} ON {players.name}.id = player_id "
        "WHERE match_id = %s ORDER BY number, arrival",
        match.pk,
    )
    found = [seats.read(row[: len(seats.fields)]) for row in rows]
    for seat, row in zip(found, rows, strict=True):
        seat.match = match
        if seat.player_id is not None:
            seat.player = players.read(row[len(seats.fields) :])
    return found


def has_key(seat: Seat, key: str) -> bool:
    sql = f'SELECT 1 FROM {_table(Move).name} WHERE match_id = %s AND seat = %s AND "key" = %s'
    return bool(_run(sql, seat.match_id, seat.number, key))


def revision_of(match_id: str) -> int | None:
    rows = _run(f"SELECT revision FROM {_table(Match).name} WHERE id = %s", match_id)
    return int(rows[0][0]) if rows else None


def append(move: Move) -> None:
    moves = _table(Move)
    values = moves.prepared({name: getattr(move, name) for name in moves.fields if name != "id"})
    slots = ", ".join(["%s"] * len(values))
    _run(f"INSERT INTO {moves.name} ({', '.join(values)}) VALUES ({slots})", *values.values())


def update(row: Match | Seat, changes: Mapping[str, Any]) -> None:
    table = _table(type(row))
    values = table.prepared(changes)
    assignments = ", ".join(f"{column} = %s" for column in values)
    _run(f"UPDATE {table.name} SET {assignments} WHERE id = %s", *values.values(), row.pk)

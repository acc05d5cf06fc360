"""The few statements that every move runs, built once from the models.

The ORM takes three times as long to compose these as the database takes to run them.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.db.backends.utils import CursorWrapper
from django.db.models.base import ModelState

from lobby.accounts.models import Player
from lobby.matches.models import Match, Move, Seat

Cursor = CursorWrapper
M = TypeVar("M", bound=models.Model)

_STORED_AS_THEY_ARE = {int, str, bool, type(None)}
# The rest of a player is loaded if it is asked for.
_OF_A_PLAYER = (
    *("id", "username", "email", "is_active", "is_guest", "is_bot"),
    *("plays_forced_moves", "away_until"),
)


class _Table(Generic[M]):
    def __init__(self, model: type[M], only: Sequence[str] = ()) -> None:
        database = connections[DEFAULT_DB_ALIAS]
        self.model, self.name = model, model._meta.db_table
        self.fields = {
            field.attname: field
            for field in model._meta.concrete_fields
            if field.attname in only or not only
        }
        self.columns = ", ".join(f'{self.name}."{it.column}"' for it in self.fields.values())
        self._json = {name for name, it in self.fields.items() if isinstance(it, models.JSONField)}
        self._converters: list[tuple[str, Callable[..., Any], Any]] = [
            (name, convert, column)
            for name, field in self.fields.items()
            if not isinstance(field, models.BooleanField)  # Both drivers give these as they are.
            for column in [field.get_col(self.name)]
            for convert in (
                *database.ops.get_db_converters(column),
                *column.get_db_converters(database),
            )
        ]

    def read(self, cursor: Cursor, row: Sequence[Any], **related: models.Model | None) -> M:
        values = dict(zip(self.fields, row, strict=False))
        for name, convert, column in self._converters:
            if values[name] is not None:
                values[name] = convert(values[name], column, cursor.db)
        return built(self.model, values, **related)

    def prepared(self, cursor: Cursor, values: Mapping[str, Any]) -> list[Any]:
        ready = []
        for name, value in values.items():
            if type(value) is datetime:
                value = cursor.db.ops.adapt_datetimefield_value(value)
            elif type(value) not in _STORED_AS_THEY_ARE or name in self._json:
                value = self.fields[name].get_db_prep_save(value, cursor.db)
            ready.append(value)
        return ready


def built(model: type[M], values: dict[str, Any], **related: models.Model | None) -> M:
    """As unpickling does it, since a model's constructor costs as much as its query."""
    values["_state"] = state = ModelState()
    state.adding, state.db, state.fields_cache = False, DEFAULT_DB_ALIAS, related
    made = object.__new__(model)
    made.__dict__ = values
    return made


@cache
def _table(model: type[M]) -> _Table[M]:
    return _Table(model, _OF_A_PLAYER if model is Player else ())


def _select(cursor: Cursor, sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    cursor.execute(sql, parameters)
    return cursor.fetchall()  # type: ignore[no-any-return]


def lock_match(cursor: Cursor, match_id: str) -> Match | None:
    matches = _table(Match)
    # SQLite has locked the whole file by now.
    lock = " FOR UPDATE" * cursor.db.features.has_select_for_update
    sql = f"SELECT {matches.columns} FROM {matches.name} WHERE id = %s{lock}"
    rows = _select(cursor, sql, match_id)
    return matches.read(cursor, rows[0]) if rows else None


def seats_of(cursor: Cursor, match: Match) -> list[Seat]:
    """In order, each with its player."""
    seats, players = _table(Seat), _table(Player)
    sql = f"SELECT {seats.columns}, {players.columns} FROM {seats.name} {_with_players_in_order()}"
    return [_seat(cursor, row, match) for row in _select(cursor, sql, match.pk)]


def seats_with_match(match_id: str) -> list[Seat]:
    """The same with no lock, and the match from that one query, so that all are of one moment."""
    matches, seats, players = _table(Match), _table(Seat), _table(Player)
    with connection.cursor() as cursor:
        rows = _select(
            cursor,
            f"SELECT {matches.columns}, {seats.columns}, {players.columns} FROM {seats.name} "
            f"JOIN {matches.name} ON {matches.name}.id = match_id {_with_players_in_order()}",
            match_id,
        )
        if not rows:
            return []
        match = matches.read(cursor, rows[0])
        return [_seat(cursor, row[len(matches.fields) :], match) for row in rows]


def _with_players_in_order() -> str:
    players = _table(Player).name
    return (
        f"LEFT JOIN {players} ON {players}.id = player_id "
        "WHERE match_id = %s ORDER BY number, arrival"
    )


def _seat(cursor: Cursor, row: Sequence[Any], match: Match) -> Seat:
    seats: _Table[Seat] = _table(Seat)
    rest = row[len(seats.fields) :]
    player = None if rest[0] is None else _table(Player).read(cursor, rest)
    return seats.read(cursor, row, match=match, player=player)


def has_key(cursor: Cursor, seat: Seat, key: str) -> bool:
    sql = f'SELECT 1 FROM {_table(Move).name} WHERE match_id = %s AND seat = %s AND "key" = %s'
    return bool(_select(cursor, sql, seat.match_id, seat.number, key))


def revision_of(match_id: str) -> int | None:
    with connection.cursor() as cursor:
        rows = _select(cursor, f"SELECT revision FROM {_table(Match).name} WHERE id = %s", match_id)
    return int(rows[0][0]) if rows else None


def append(cursor: Cursor, move: Move) -> None:
    moves = _table(Move)
    values = {name: getattr(move, name) for name in moves.fields if name != "id"}
    cursor.execute(_insert(*values), moves.prepared(cursor, values))


def update(cursor: Cursor, row: Match | Seat, changes: Mapping[str, Any]) -> None:
    table = _table(type(row))
    cursor.execute(_update(table, *changes), [*table.prepared(cursor, changes), row.id])


@cache
def _insert(*names: str) -> str:
    moves = _table(Move)
    columns = ", ".join(f'"{moves.fields[name].column}"' for name in names)
    return f"INSERT INTO {moves.name} ({columns}) VALUES ({', '.join(['%s'] * len(names))})"


@cache
def _update(table: _Table[Any], *names: str) -> str:
    assignments = ", ".join(f'"{table.fields[name].column}" = %s' for name in names)
    return f"UPDATE {table.name} SET {assignments} WHERE id = %s"

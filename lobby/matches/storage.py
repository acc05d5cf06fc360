"""The statements that every move runs, in SQL.

The ORM takes several times as long to compose them as the database takes to run them.
docs/performance.md has the figures.
"""

from collections.abc import Mapping
from typing import Any

from django.db import connection

from lobby.accounts.models import Player
from lobby.matches.models import Match, Move, Seat
from lobby.matches.states import NO_SUCH_MATCH
from lobby.refusals import NotFound

MATCHES, SEATS, MOVES, PLAYERS = (it._meta.db_table for it in (Match, Seat, Move, Player))


def lock(match_id: str) -> tuple[Match, list[Seat]]:
    """The match, and its seats in order with their players."""
    # SQLite has locked the whole file by now.
    for_update = "FOR UPDATE" if connection.vendor == "postgresql" else ""
    found = list(
        Match.objects.raw(f"SELECT * FROM {MATCHES} WHERE id = %s {for_update}", [match_id])
    )
    if not found:
        raise NotFound(NO_SUCH_MATCH)
    seated = f"FROM {SEATS} WHERE match_id = %s"
    seats = list(Seat.objects.raw(f"SELECT * {seated} ORDER BY number, arrival", [match_id]))
    people = Player.objects.raw(
        f"SELECT * FROM {PLAYERS} WHERE id IN (SELECT player_id {seated})", [match_id]
    )
    players = {player.pk: player for player in people}
    for seat in seats:
        seat.match, seat.player = found[0], players.get(seat.player_id or 0)
    return found[0], seats


def has_key(seat: Seat, key: str) -> bool:
    with connection.cursor() as cursor:
        sql = f'SELECT 1 FROM {MOVES} WHERE match_id = %s AND seat = %s AND "key" = %s'
        cursor.execute(sql, [seat.match_id, seat.number, key])
        return cursor.fetchone() is not None


def update(row: Match | Seat, changes: Mapping[str, Any]) -> None:
    """`changes` is by column."""
    assignments = ", ".join(f'"{column}" = %s' for column in changes)
    fields: list[Any] = [row._meta.get_field(column) for column in changes]
    values = [field.get_db_prep_save(changes[field.attname], connection) for field in fields]
    with connection.cursor() as cursor:
        sql = f"UPDATE {row._meta.db_table} SET {assignments} WHERE id = %s"
        cursor.execute(sql, [*values, row.pk])

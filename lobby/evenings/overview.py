"""A room as it stands. The queries are the same for any number of tables."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from lobby.accounts.models import Player
from lobby.evenings import score
from lobby.evenings.models import Attendee, Room
from lobby.matches import installed
from lobby.matches.models import Match, Seat, Status
from lobby.tables import lists


@dataclass(frozen=True)
class Table:
    number: int
    match: Match
    """The latest at this table."""
    seats: list[Seat]

    @property
    def free_seats(self) -> int:
        return self.match.size - len(self.seats) if self.match.status == Status.OPEN else 0

    @property
    def is_ready(self) -> bool:
        """Full, and waiting for the organiser to start it."""
        match = self.match
        is_held = match.status == Status.OPEN and match.has_organiser and not match.call_ends_at
        return is_held and not self.free_seats

    @property
    def player_ids(self) -> set[int]:
        """Those whom it keeps busy."""
        playing = [] if self.match.is_over else self.seats
        return {seat.player_id for seat in playing if seat.player_id and not seat.has_left}


class Overview:
    def __init__(self, room: Room) -> None:
        self.room = room

    @cached_property
    def tables(self) -> list[Table]:
        matches = Match.objects.filter(evening=self.room.pk)
        rematches = dict(matches.values_list("pk", "rematch_id"))
        numbers = {}
        for number, match_id in self.room.tables.values_list("number", "match"):
            latest = match_id
            while rematches.get(latest) in rematches:
                latest = rematches[latest]
            numbers[latest] = number
        rows = lists.rows(matches.filter(pk__in=numbers), None, len(numbers))
        tables = (
            Table(
                numbers[it.match.pk], it.match, sorted(it.seats, key=lambda seat: seat.place or 0)
            )
            for it in rows
        )
        return sorted(tables, key=lambda table: table.number)

    @cached_property
    def present(self) -> list[Attendee]:
        return list(self.room.attendees.filter(player__is_active=True).select_related("player"))

    @cached_property
    def unseated(self) -> list[Attendee]:
        """A rematch that has yet to start holds nobody."""
        seated = {
            player_id
            for table in self.tables
            if table.match.started_at or not table.match.rematch_of
            for player_id in table.player_ids
        }
        return [it for it in self.present if it.player_id not in seated]

    @cached_property
    def totals(self) -> list[score.Total]:
        return score.totals(self.room.pk, with_bots=False)

    @property
    def last_game(self) -> str:
        return installed.title_of(self.room.last_plan["game"]) if self.room.last_plan else ""

    @property
    def has_ready_tables(self) -> bool:
        return any(table.is_ready for table in self.tables)

    def table_of(self, player: Player | None) -> Table | None:
        return next((it for it in self.tables if player and player.pk in it.player_ids), None)

"""A whole tournament as it stands, worked out from its matches' results in five queries."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from lobby.accounts.models import Player
from lobby.matches.models import OVER, Outcome, Reason, Seat
from lobby.matches.models import Status as MatchStatus
from lobby.tournaments import pairing, writing
from lobby.tournaments.models import Entrant, Format, Presence, Round, Status, Table, Tournament

AWAY = (Reason.OUT_OF_TIME, Reason.ABSENT)
"""The reasons of a seat whose player did not come, or walked away."""
_OF_A_SEAT = (
    "match_id",
    "match__status",
    "place",
    "outcome",
    "reason",
    "last_move",
    "has_left",
    "knocked_out_at",
    "stand_in",
)


@dataclass(frozen=True)
class TableState:
    number: int
    match_id: str | None
    """None until its match is made, and for good where too few were left to play."""
    status: str
    """A match's status. A table with no match is open, or else finished."""
    entrants: list[Entrant]
    """In seat order."""
    result: pairing.Table
    """By entrants' ids."""
    is_cut_short: bool
    unseated: list[int]
    """The ids of those who could no longer play when the match was made, and have no seat."""

    @property
    def awaits_its_match(self) -> bool:
        return self.match_id is None and self.status == MatchStatus.OPEN

    @cached_property
    def points(self) -> dict[int, float]:
        return pairing.table_points(self.result)


@dataclass(frozen=True)
class RoundState:
    number: int
    tables: list[TableState]
    byes: list[Entrant]

    @property
    def has_begun(self) -> bool:
        """Whether its matches have been made. A replay that waits for its own does not count."""
        seen: set[int] = set()
        for table in self.tables:
            if table.awaits_its_match and seen.isdisjoint(table.result.players):
                return False
            seen.update(table.result.players)
        return True

    @property
    def is_over(self) -> bool:
        return all(table.status in OVER for table in self.tables)


@dataclass(frozen=True)
class TournamentState:
    tournament: Tournament
    entrants: dict[int, Entrant]
    """By id, the best seed first. Before the start, in the order of joining."""
    rounds: list[RoundState]

    @cached_property
    def draw(self) -> pairing.Draw:
        """Without the blocks, which are for pairing alone."""
        tournament = self.tournament
        return pairing.Draw(
            format=pairing.Format(tournament.format),
            entrants=list(self.entrants),
            table_size=tournament.table_size,
            smallest_table=tournament.smallest_table,
            rounds=tournament.round_count or 0,
            played=[
                pairing.Round(
                    tuple(table.result for table in it.tables), tuple(bye.pk for bye in it.byes)
                )
                for it in self.rounds
            ],
            out=frozenset(
                pk for pk, it in self.entrants.items() if it.presence != Presence.PRESENT
            ),
        )

    @cached_property
    def standings(self) -> list[pairing.Standing]:
        """Each one's `player` is a key of `entrants`."""
        return pairing.standings(self.draw)

    def entrant_of(self, player: Player | None) -> Entrant | None:
        entrants = self.entrants.values()
        return next((it for it in entrants if player and it.player_id == player.pk), None)


def load(tournament_id: str) -> TournamentState:
    return state_of(writing.find(tournament_id))


def state_of(tournament: Tournament) -> TournamentState:
    return states_of([tournament])[0]


def states_of(tournaments: Sequence[Tournament]) -> list[TournamentState]:
    """Each query's rows point only at those of later ones, so a change in between does no harm."""
    rounds = list(Round.objects.filter(tournament__in=tournaments))
    tables: defaultdict[int, list[Table]] = defaultdict(list)
    for table in Table.objects.filter(round__tournament__in=tournaments):
        tables[table.round_id].append(table)
    seats: defaultdict[str | None, list[Any]] = defaultdict(list)
    taken = Seat.objects.filter(match__tournament_table__round__tournament__in=tournaments)
    for seat in taken.order_by("arrival").values_list(*_OF_A_SEAT, named=True):
        seats[seat.match_id].append(seat)
    fields: defaultdict[str, dict[int, Entrant]] = defaultdict(dict)
    for entrant in _by_seed(Entrant.objects.filter(tournament__in=tournaments)):
        fields[entrant.tournament_id][entrant.pk] = entrant

    def state(tournament: Tournament) -> TournamentState:
        field = fields[tournament.pk]
        own = [
            RoundState(
                it.number,
                [_table(tournament, field, row, seats[row.match_id]) for row in tables[it.pk]],
                [field[pk] for pk in it.byes],
            )
            for it in rounds
            if it.tournament_id == tournament.pk
        ]
        return TournamentState(tournament, field, own)

    return [state(tournament) for tournament in tournaments]


def table_of_match(match_id: str) -> Table | None:
    """With its round and tournament."""
    return Table.objects.filter(match=match_id).select_related("round__tournament").first()


def unfinished_seats(tournament_id: str) -> QuerySet[Seat]:
    """Filter it by `player` to find the match in which somebody is wanted."""
    seats: QuerySet[Seat] = Seat.objects.filter(
        match__tournament_table__round__tournament=tournament_id, has_left=False
    )
    return seats.exclude(match__status__in=OVER)


def _by_seed(entrants: QuerySet[Entrant]) -> list[Entrant]:
    taking_part = entrants.exclude(presence=Presence.REMOVED, rating=None)
    rows = taking_part.select_related("player").defer("setup")
    return sorted(rows, key=lambda it: (it.is_latecomer, -(it.rating or 0), it.pk))


def _table(
    tournament: Tournament, field: Mapping[int, Entrant], table: Table, seats: Sequence[Any]
) -> TableState:
    if seats:
        status = seats[0].match__status
    elif tournament.status == Status.CANCELLED and not table.is_over:
        status = MatchStatus.ABORTED
    else:
        status = MatchStatus.FINISHED if table.is_over else MatchStatus.OPEN
    places, absent = None, set(table.unseated)
    if seats and status in OVER:
        places, absent = _result(table, dict(zip(table.seated, seats, strict=True)))
    elif status in OVER:
        places = dict.fromkeys(table.seated if table.is_over else (), 1)
    if places and table.is_cut_short and tournament.format == Format.KNOCKOUT:
        # Somebody must go on, and the round was ended so that nothing more is played.
        ranked = sorted((it for it in field if it in places), key=places.__getitem__)
        places = {it: place for place, it in enumerate(ranked, 1)}
    result = pairing.Table(tuple(table.entrants), places, frozenset(absent))
    entrants = [field[pk] for pk in table.entrants]
    return TableState(
        table.number, table.match_id, status, entrants, result, table.is_cut_short, table.unseated
    )


def _result(table: Table, seats: Mapping[int, Any]) -> tuple[dict[int, int], set[int]]:
    """The places of those who came, and who did not."""
    absent = set(table.unseated)
    if any(_has_outcome(seat) for seat in seats.values()):
        # With no place, a seat was in a match that all walked away from.
        absent |= {
            pk
            for pk, seat in seats.items()
            if seat.place is None or (seat.reason in AWAY and not seat.last_move)
        }
        return {pk: seat.place for pk, seat in seats.items() if pk not in absent}, absent
    if table.is_cut_short:
        # Calling it off has replaced the seats' reasons.
        absent |= {pk for pk in table.absences_noted if not seats[pk].last_move}
        return _places_so_far({pk: it for pk, it in seats.items() if pk not in absent}), absent
    return {}, absent


def _places_so_far(seats: Mapping[int, Any]) -> dict[int, int]:
    """Those still playing come first, then the knocked out, the latest first, then the leavers."""
    standings = {
        pk: (2, 0)
        if it.has_left or it.stand_in
        else (bool(it.knocked_out_at), -(it.knocked_out_at or 0))
        for pk, it in seats.items()
    }
    steps = sorted({(0, 0), *standings.values()})
    return {pk: 1 + steps.index(standing) for pk, standing in standings.items()}


def _has_outcome(seat: Any) -> bool:
    return seat.outcome not in ("", Outcome.NONE)

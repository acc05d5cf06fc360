"""A locked match, and what has been done to it so far."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

import games
from games.core.events import Reveals
from games.core.i18n import _, lazy
from games.core.table import FORFEIT
from lobby.accounts.models import Player
from lobby.matches import log, storage
from lobby.matches.models import MadeBy, Match, Move, Reason, Seat, Status
from lobby.matches.nights import Night
from lobby.matches.states import MatchState, state_of
from lobby.refusals import Conflict, Forbidden, Invalid

Fields = dict[str, Any]

LONGEST_RUN_TO_UNDO = 200
"""An undo plays at most this many moves again, under the lock."""

_WHY_NOT = {
    Status.OPEN: lazy("The game has not started yet."),
    Status.PLAYING: lazy("The game has already started."),
    Status.PAUSED: lazy("The match is paused."),
    Status.FINISHED: lazy("The game is over."),
    Status.ABORTED: lazy("The match was called off."),
}
_FORFEITS = {MadeBy.CLOCK: Reason.OUT_OF_TIME, MadeBy.STAFF: Reason.FORFEITED}


class EngineFailure(Exception):
    """A game's code raised something that is no refusal."""


@contextmanager
def engine_call() -> Iterator[None]:
    try:
        yield
    except games.IllegalMove as error:
        raise Invalid(str(error)) from error
    except Exception as error:
        raise EngineFailure from error


class Change:
    """Set fields on `match` and `seats` freely: those that differ are written at the end."""

    def __init__(self, match: Match, seats: list[Seat]) -> None:
        self.match = match
        self.seats = seats
        self.now = timezone.now()
        self.moves: list[Move] = []
        """The new entries of the log."""
        self._entries: list[log.Entry] = []
        self.status_before = match.status
        self.is_touched = False
        """Set it to have pages refreshed though no field here differs, as after a renaming."""
        self.unseated: list[Seat] = []
        self._stored = {id(row): _fields(row) for row in self._rows()}
        self._written: dict[int, Fields] = {}

    @cached_property
    def table(self) -> games.Table:
        with engine_call():
            return self.match.restore()

    @cached_property
    def match_state(self) -> MatchState:
        """The outcome. Ask for it only after the change is complete."""
        match_state = state_of(self.match, self.seats)
        if self.moves:
            vars(match_state)["table"] = (
                self.table
            )  # It need not be restored from its own snapshot.
        return match_state

    def require(self, *statuses: str) -> None:
        if self.match.status not in statuses:
            raise Conflict(_WHY_NOT[Status(self.match.status)])

    def find_seat(self, player: Player | None) -> Seat | None:
        return next((s for s in self.seats if player and s.player_id == player.pk), None)

    def seat_of(self, player: Player | None) -> Seat:
        if seat := self.find_seat(player):
            return seat
        raise Forbidden(_("You have no seat at this table."))

    def seat_with_id(self, seat_id: int) -> Seat:
        for seat in self.seats:
            if seat.pk == seat_id:
                return seat
        raise Conflict(_("That seat is already empty."))

    def sit(self, seat: Seat) -> None:
        seat.match = self.match
        seat.arrival = max((other.arrival for other in self.seats), default=-1) + 1
        seat.save()
        self.seats.append(seat)
        self._stored[id(seat)] = _fields(seat)
        self.is_touched = True

    def unseat(self, seat: Seat) -> None:
        self.seats.remove(seat)
        self.unseated.append(seat)
        Seat.objects.filter(pk=seat.pk).delete()
        self.is_touched = True

    def play(
        self,
        seat: Seat,
        text: str,
        made_by: MadeBy,
        key: str | None = None,
        *,
        by_order: bool = False,
    ) -> None:
        table = self.table
        can_undo = not self.match.is_rated and table.game.has_undo
        with engine_call():
            before = table.dump_json() if can_undo and self.moves else self.match.snapshot
            made = table.play(seat.index, text)
            shown = [played.reveals if can_undo else Reveals.SECRET for played in made]
        clock = self._keep_for_undo(seat, before, max(shown))
        for played, reveals in zip(made, shown, strict=True):
            self.match.version += 1
            move = Move(
                match=self.match,
                number=self.match.version,
                seat=played.seat,
                text=played.move,
                key=key if played is made[0] else None,
                events=msgspec.json.encode(played.events).decode(),
                made_by=made_by,
                by_order=by_order,
                made_at=self.now,
            )
            self.moves.append(move)
            self._entries.append(log.entry_of(move, reveals, clock))
            if played.move == FORFEIT:
                seat.reason = _FORFEITS.get(made_by, Reason.RESIGNED)
        seat.fresh_from, seat.has_undone = self.match.version, False
        if not seat.may_act and made[0].move != FORFEIT:
            # An answer was taken back. Whoever had just agreed to it must not agree to the next.
            for other in self.seats:
                if other.on_turn:
                    other.fresh_from = self.match.version
        self.match.moved_at = self.now

    def undo(self, seat: Seat, first: int, table: games.Table) -> None:
        """Cancel the moves from number `first` on. `table` is as it stood before them."""
        match = self.match
        match.version += 1
        move = Move(
            match=match,
            number=match.version,
            seat=seat.index,
            text="undo",
            events="[]",
            made_by=MadeBy.PLAYER,
            made_at=self.now,
            undoes=first,
        )
        self.moves.append(move)
        self._entries.append(log.entry_of(move, Reveals.NOTHING))
        self.table = table
        match.undone, match.moved_at = match.version - table.version, self.now
        seat.has_undone = True
        for each in self.seats:
            each.fresh_from = match.version

    def _keep_for_undo(self, seat: Seat, before: str, shown: Reveals) -> log.Clock | None:
        """Keep the table from before a run of moves that reveal nothing, and read the clock."""
        match = self.match
        if shown > Reveals.OWN_CARD:
            match.undo_after, match.undo_snapshot = None, ""
            return None
        if match.undo_after is None or match.version - match.undo_after >= LONGEST_RUN_TO_UNDO:
            match.undo_after, match.undo_snapshot = match.version, before
        left = time_left(seat, self.now)
        return None if left is None else log.Clock(left.total_seconds(), match.turn_seconds)

    def differences(self, row: Match | Seat) -> Fields:
        """Once the change is saved, these are what was written."""
        if id(row) in self._written:
            return self._written[id(row)]
        now, stored = vars(row), self._stored[id(row)]
        return {name: now[name] for name, value in stored.items() if now[name] != value}

    def has_changes(self) -> bool:
        return self.is_touched or bool(self.moves) or any(map(self.differences, self._rows()))

    def save(self) -> None:
        self.match.revision += 1
        if self.moves:
            for move in self.moves:
                storage.insert(move)
            self.match.recent = log.extend(self.match.recent, self._entries, self.seats)
            for seat in self.seats:
                seat.has_undone = seat.has_undone and seat.may_act
        for row in self._rows():
            self._written[id(row)] = differences = self.differences(row)
            if differences:
                storage.update(row, differences)

    def save_in_secret(self, seat: Seat) -> None:
        """Write what differs so far, with no new revision and no word to anybody."""
        if differences := self.differences(seat):
            storage.update(seat, differences)
            self._stored[id(seat)] = _fields(seat)

    def _rows(self) -> list[Match | Seat]:
        return [self.match, *self.seats]


def time_left(seat: Seat, now: datetime) -> timedelta | None:
    """On the seat's clock, whether it runs or is stopped."""
    if seat.deadline is None:
        return seat.time_left
    return Night.parse(seat.night).time_left(now, seat.deadline)


def _fields(row: models.Model) -> Fields:
    return {name: value for name, value in vars(row).items() if not name.startswith("_")}

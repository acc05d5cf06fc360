"""A match at one revision, whole, so that any number of viewers can be served with no query.

It holds the hidden cards. It passes between the server's processes and never to a client.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

import msgspec
from django.conf import settings
from django.utils.functional import cached_property

import games
from games.core.game import Game
from lobby.matches import installed, log, rated
from lobby.matches.models import OVER, Match, Outcome, Seat, Status
from lobby.refusals import NotFound

NO_SUCH_MATCH = "There is no such table. It may have closed before the game began."


class Chair(msgspec.Struct, frozen=True, omit_defaults=True):
    """What anyone may know of a seat."""

    id: int
    name: str
    number: int | None = None
    player_id: int | None = None
    bot_level: str = ""
    is_guest: bool = False
    is_bot_account: bool = False
    away_until: datetime | None = None
    on_turn: bool = False
    last_move: int = 0
    has_left: bool = False
    place: int | None = None
    outcome: str = ""
    reason: str = ""
    deadline: datetime | None = None
    time_left: timedelta | None = None
    reserve: timedelta | None = None
    timed_out: bool = False
    stand_in: str = ""
    agrees_to_pace: bool = False

    def without_clock(self) -> "Chair":
        """Less what every move changes, for the key to something that is drawn once."""
        return msgspec.structs.replace(
            self, last_move=0, deadline=None, time_left=None, reserve=None
        )


class MatchState(msgspec.Struct, frozen=True, dict=True):
    id: str
    game: str
    options: dict[str, Any]
    size: int
    is_private: bool
    is_rated: bool
    host_id: int
    rematch_id: str
    pace: str
    turn_seconds: int
    timeout_forfeits: bool
    proposed_pace: str
    proposed_seconds: int
    status: str
    ending: str
    has_failed: bool
    version: int
    revision: int
    commitment: str
    chairs: list[Chair]
    snapshot: msgspec.Raw
    recent: list[log.Entry]

    @property
    def rules(self) -> Game[Any, Any]:
        return installed.rules_of(self.game)

    @cached_property
    def has_started(self) -> bool:
        return any(chair.number is not None for chair in self.chairs)

    @cached_property
    def is_over(self) -> bool:
        return self.status in OVER

    @property
    def is_on_hold(self) -> bool:
        """Running with no person in it, as it does only while one serves a ban."""
        people = (it for it in self.chairs if it.player_id and not it.has_left and not it.stand_in)
        return self.status == Status.PLAYING and not any(people)

    @property
    def has_outcomes(self) -> bool:
        """Whether anybody won, drew or lost."""
        return any(chair.outcome not in ("", Outcome.NONE) for chair in self.chairs)

    @property
    def result(self) -> list[int] | None:
        if self.status != Status.FINISHED:
            return None
        return [chair.place or self.size for chair in self.chairs]

    @cached_property
    def table(self) -> games.Table:
        """For looking at only: every viewer of this revision shares it."""
        return games.restore_json(self.snapshot)

    def chair_of(self, player_id: int | None) -> Chair | None:
        if player_id is None:
            return None
        return next((chair for chair in self.chairs if chair.player_id == player_id), None)

    def is_practice_for(self, chair: Chair | None) -> bool:
        """Unrated, and with no other person, or their program, at the table."""
        return not self.is_rated and [it for it in self.chairs if it.player_id] == [chair]

    def legal_moves(self, chair: Chair | None) -> list[str]:
        if self.status != Status.PLAYING or chair is None or chair.timed_out or chair.stand_in:
            return []
        return self.table.legal_moves(chair.number)


def state_of(match: Match, seats: Sequence[Seat]) -> MatchState:
    return MatchState(
        id=match.pk,
        game=match.game,
        options=match.options,
        size=match.size,
        is_private=match.is_private,
        is_rated=rated.is_rated(match, seats),
        host_id=match.host_id,
        rematch_id=match.rematch_id,
        pace=str(match.pace),
        turn_seconds=match.turn_seconds,
        timeout_forfeits=match.timeout_forfeits,
        proposed_pace=str(match.proposed_pace),
        proposed_seconds=match.proposed_seconds,
        status=str(match.status),
        ending=str(match.ending),
        has_failed=bool(match.failure),
        version=match.version,
        revision=match.revision,
        commitment=match.commitment,
        chairs=[chair_of(seat) for seat in seats],
        snapshot=msgspec.Raw(match.snapshot or "null"),
        recent=log.decode(match.recent),
    )


def chair_of(seat: Seat) -> Chair:
    player = seat.player
    return Chair(
        id=seat.pk,
        name=seat.name,
        number=seat.number,
        player_id=seat.player_id,
        bot_level=seat.bot_level,
        is_guest=bool(player and player.is_guest),
        is_bot_account=bool(player and player.is_bot),
        away_until=player.away_until if player else None,
        on_turn=seat.on_turn,
        last_move=seat.last_move,
        has_left=seat.has_left,
        place=seat.place,
        outcome=str(seat.outcome),
        reason=str(seat.reason),
        deadline=seat.deadline,
        time_left=seat.time_left,
        reserve=seat.reserve,
        timed_out=seat.timed_out,
        stand_in=str(seat.stand_in),
        agrees_to_pace=seat.agrees_to_pace,
    )


def read(match_id: str) -> tuple[Match, list[Seat]]:
    """A match and its seats, with no lock."""
    seats = list(Seat.objects.filter(match_id=match_id).select_related("match", "player"))
    if not seats:
        raise NotFound(NO_SUCH_MATCH)
    return seats[0].match, seats


def revision_of(match_id: str) -> int:
    revision = Match.objects.filter(pk=match_id).values_list("revision", flat=True).first()
    if revision is None:
        raise NotFound(NO_SUCH_MATCH)
    return revision


def load_if_newer(match_id: str, revision: int) -> MatchState | None:
    return load(match_id) if revision < 0 or revision_of(match_id) > revision else None


def load(match_id: str) -> MatchState:
    return state_of(*read(match_id))


def pack(match_state: MatchState) -> MatchState | str:
    """As the channel layer carries it. Only Redis needs text."""
    return msgspec.json.encode(match_state).decode() if settings.REDIS_URL else match_state


def unpack(packed: MatchState | str) -> MatchState:
    """All of a process's sockets get the same object, with whatever has been worked out on it."""
    return packed if isinstance(packed, MatchState) else _decoded(packed)


@lru_cache(maxsize=64)
def _decoded(text: str) -> MatchState:
    return msgspec.json.decode(text, type=MatchState)

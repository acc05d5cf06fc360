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
from games.core.i18n import lazy
from lobby.accounts import names
from lobby.accounts.models import Player
from lobby.matches import booked_holidays, bot_names, installed, log, news, proposals, rated, seeded
from lobby.matches.booked_holidays import Span
from lobby.matches.models import OVER, Match, Outcome, Pace, Seat, Status
from lobby.matches.news import News
from lobby.matches.paces import Timing
from lobby.refusals import NotFound

NO_SUCH_MATCH = lazy("There is no such table. It may have closed before the game began.")


class Chair(msgspec.Struct, frozen=True, omit_defaults=True):
    """What anyone may know of a seat."""

    id: int
    name: str
    """As programs get it. Pages have `shown_name`."""
    number: int | None = None
    player_id: int | None = None
    bot_level: str = ""
    is_guest: bool = False
    is_bot_account: bool = False
    away_until: datetime | None = None
    booked_holiday: Span | None = None
    """One that begins soon. It is known only while players can sit down, or ask for a rematch."""
    is_called: bool = False
    on_turn: bool = False
    last_move: int = 0
    has_left: bool = False
    is_knocked_out: bool = False
    place: int | None = None
    outcome: str = ""
    reason: str = ""
    deadline: datetime | None = None
    time_left: timedelta | None = None
    reserve: timedelta | None = None
    night: str = ""
    timed_out: bool = False
    stand_in: str = ""
    times_given_more: int = 0
    is_warned: bool = False
    is_overdue: bool = False
    declined: tuple[tuple[str, int], ...] = ()
    withdrawn: int = 0
    taken_over_at: int | None = None

    @property
    def shown_name(self) -> str:
        return str(bot_names.shown(self.name)) if self.bot_level else names.shown(self.name)

    @property
    def bot_kind(self) -> str:
        return bot_names.kind(self.bot_level)

    @property
    def is_in_game(self) -> bool:
        return not self.has_left and not self.is_knocked_out

    @property
    def has_stayed(self) -> bool:
        return self.player_id is not None and not self.has_left and not self.stand_in

    @property
    def has_person(self) -> bool:
        return self.has_stayed and not self.is_knocked_out

    def times_declined(self, kind: str) -> int:
        return dict(self.declined).get(kind, 0)


class MatchState(msgspec.Struct, frozen=True, dict=True):
    id: str
    code: str
    game: str
    options: dict[str, Any]
    size: int
    is_private: bool
    people_only: bool
    is_rated: bool
    host_id: int
    has_organiser: bool
    waits_for_host: bool
    has_given_order: bool
    kept_for: dict[int, str]
    """The name, by id, of each player for whom a free seat is kept."""
    needs_everyone: bool
    is_arranged: bool
    origin: str
    call_ends_at: datetime | None
    rematch_id: str
    rematch_of: str
    rematch_game: str
    evening: str
    pace: str
    turn_seconds: int
    timeout_forfeits: bool
    asked_night_stop: bool | None
    pause_ends_at: datetime | None
    proposal: proposals.Proposal | None
    news: News | None
    status: str
    ending: str
    called_off_by_players: bool
    has_failed: bool
    version: int
    undone: int
    undo_after: int | None
    revision: int
    commitment: str
    is_seeded: bool
    """The player chose the seed, so the commitment proves nothing."""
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
    def stops_at_night(self) -> bool:
        return Timing(Pace(self.pace), self.turn_seconds).stops_at_night(self.asked_night_stop)

    @property
    def is_on_hold(self) -> bool:
        """Running with no person in it, as it does only while one serves a ban."""
        return self.status == Status.PLAYING and not any(it.has_stayed for it in self.chairs)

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
        if chair is None or not self._may_move(chair) or self.waits_for_bots(chair):
            return []
        return self.table.legal_moves(chair.number)

    def waits_for_bots(self, chair: Chair) -> bool:
        if not self.is_seeded or chair.number is None or chair.player_id is None:
            return False
        return seeded.bots_go_first(self.table, chair.number)

    def retractions(self, chair: Chair | None) -> list[str]:
        if chair is None or chair.number is None or not self._may_move(chair):
            return []
        return self.table.retractions(chair.number)

    def _may_move(self, chair: Chair) -> bool:
        return self.status == Status.PLAYING and not chair.timed_out and not chair.stand_in


def state_of(match: Match, seats: Sequence[Seat]) -> MatchState:
    booked = _booked_holidays(match, seats)
    return MatchState(
        id=match.pk,
        code=match.code,
        game=match.game,
        options=match.options,
        size=match.size,
        is_private=match.is_private,
        people_only=match.people_only,
        is_rated=rated.is_rated(match, seats),
        host_id=match.host_id,
        has_organiser=match.has_organiser,
        waits_for_host=match.waits_for_host,
        has_given_order=match.has_given_order,
        kept_for={player.pk: player.stored_name for player in invited_to(match)},
        needs_everyone=match.needs_everyone,
        is_arranged=match.is_arranged,
        origin=match.origin,
        call_ends_at=match.call_ends_at if match.status == Status.OPEN else None,
        rematch_id=match.rematch_id,
        rematch_of=match.rematch_of,
        rematch_game=match.rematch_game,
        evening=match.evening,
        pace=str(match.pace),
        turn_seconds=match.turn_seconds,
        timeout_forfeits=match.timeout_forfeits,
        asked_night_stop=match.asked_night_stop,
        pause_ends_at=match.pause_ends_at,
        proposal=proposals.of(match),
        news=news.of(match),
        status=str(match.status),
        ending=str(match.ending),
        called_off_by_players=match.called_off_by_players,
        has_failed=bool(match.failure),
        version=match.version,
        undone=match.undone,
        undo_after=match.undo_after,
        revision=match.revision,
        commitment=match.commitment,
        is_seeded=match.chosen_seed is not None,
        chairs=[chair_of(seat, booked.get(seat.player_id)) for seat in seats],
        snapshot=msgspec.Raw(match.snapshot or "null"),
        recent=log.decode(match.recent),
    )


def invited_to(match: Match) -> list[Player]:
    """Those for whom a seat is kept. Only an open table has any, and costs a query."""
    return list(match.kept_for.all()) if match.status == Status.OPEN else []


def _booked_holidays(match: Match, seats: Sequence[Seat]) -> dict[int | None, Span]:
    """A running match costs no query, nor does one that was played against bots alone."""
    people = [seat.player_id for seat in seats if seat.player_id]
    offers_seats = match.status == Status.OPEN or (match.is_over and len(people) > 1)
    is_wanted = offers_seats and match.pace == Pace.TURN
    return booked_holidays.beginning_soon(people) if is_wanted else {}


def chair_of(seat: Seat, booked_holiday: Span | None = None) -> Chair:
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
        booked_holiday=booked_holiday,
        is_called=seat.is_called,
        on_turn=seat.on_turn,
        last_move=seat.last_move,
        has_left=seat.has_left,
        is_knocked_out=seat.is_knocked_out,
        place=seat.place,
        outcome=str(seat.outcome),
        reason=str(seat.reason),
        deadline=seat.deadline,
        time_left=seat.time_left,
        reserve=seat.reserve,
        night=seat.night,
        timed_out=seat.timed_out,
        stand_in=str(seat.stand_in),
        times_given_more=seat.times_given_more,
        is_warned=seat.warned_at is not None,
        is_overdue=seat.is_overdue,
        declined=tuple(seat.declined.items()),
        withdrawn=seat.withdrawn,
        taken_over_at=seat.taken_over_at,
    )


def read(match_id: str) -> tuple[Match, list[Seat]]:
    """A match and its seats, with no lock."""
    seats = list(Seat.objects.filter(match_id=match_id).select_related("match", "player"))
    match = seats[0].match if seats else Match.objects.filter(pk=match_id).first()
    if match is None:
        raise NotFound(NO_SUCH_MATCH)
    return match, seats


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

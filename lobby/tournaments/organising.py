"""Making a tournament, and starting it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

import games
from games.core.game import Game
from games.core.i18n import _
from games.core.options import read_options
from games.core.words import figure
from lobby.access import restrictions
from lobby.accounts.models import Player
from lobby.boards.registry import presenters
from lobby.matches import installed, rated
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Pace
from lobby.matches.paces import SECONDS, Timing
from lobby.matches.sizes import sizes_for
from lobby.moderation.permissions import MODERATE
from lobby.ratings.models import Rating
from lobby.ratings.skill import FIRST_MU
from lobby.refusals import Conflict, Forbidden, Invalid, TooFast
from lobby.tournaments import news, pairing, tasks
from lobby.tournaments.models import (
    MAX_NAME_LENGTH,
    UNFINISHED,
    Cancellation,
    Format,
    Presence,
    Status,
    Tournament,
)
from lobby.tournaments.writing import changing, require
from lobby.typed import one_line

MAX_ENTRANTS = 1024
MAX_LEAGUE_ENTRANTS = 32
MAX_UNFINISHED = 10
MAX_ROUNDS = 30
FURTHEST_START = timedelta(days=366)
WAIT_FOR_ENTRANTS = timedelta(days=1)
"""How long one that had too few at its set time can still be started by hand."""
HAS_ROUND_COUNT = (Format.SWISS, Format.SERIES)


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The tournament that an organiser asks for."""

    name: str
    game: str
    format: str
    table_size: int | None = None
    """None is two if the game allows it and this is no series, and else the most that it allows."""
    rounds: int | None = None
    """Of a Swiss or a series. None suits the number to the field."""
    options: Mapping[str, Any] = field(default_factory=dict)
    pace: str | None = None
    """Live or by turn. None is by turn, unless `turn_seconds` is that of a live match."""
    turn_seconds: int | None = None
    rated: bool | None = None
    """None rates each match that can be. True refuses house rules and guests."""
    is_private: bool = False
    starts_at: datetime | None = None
    most_entrants: int | None = None


def organise(organiser: Player, plan: Plan) -> Tournament:
    """The organiser is not entered."""
    if organiser.is_guest:
        raise Forbidden(_("Only members can organise a tournament."))
    restrictions.check_not_muted(organiser.pk)  # Its name is shown to everybody.
    tournament = _checked(plan)
    tournament.id, tournament.organiser = Ticket.new().match_id, organiser
    with transaction.atomic():
        Player.objects.locked(organiser.pk)  # So that the count is exact.
        own = Tournament.objects.filter(organiser=organiser, status__in=UNFINISHED)
        if own.count() >= MAX_UNFINISHED:
            why = _("You have {count} unfinished tournaments, which is the limit.")
            raise TooFast(why.format(count=MAX_UNFINISHED), 60)
        tournament.save(force_insert=True)
        if tournament.starts_at:
            tasks.START.schedule(tournament.pk, tournament.starts_at)
    return tournament


def may_run(player: Player | None, tournament: Tournament) -> bool:
    """Whether they may start it and rule on it."""
    return player is not None and (player.pk == tournament.organiser_id or is_moderator(player))


def is_moderator(player: Player | None) -> bool:
    return player is not None and player.is_staff and player.has_perm(MODERATE)


def check_may_run(player: Player | None, tournament: Tournament) -> None:
    if not may_run(player, tournament):
        raise Forbidden(_("Only the organiser and the staff can do that."))


def start(tournament_id: str, player: Player | None) -> None:
    with changing(tournament_id) as tournament:
        check_may_run(player, tournament)
        require(tournament, Status.OPEN)
        installed.require(tournament.game)
        if not _has_enough(tournament):
            why = _("It takes at least {count} entrants to start.")
            raise Conflict(why.format(count=tournament.smallest_table))
        _start(tournament)


def start_if_due(tournament_id: str) -> None:
    with changing(tournament_id) as tournament:
        now, due_at = timezone.now(), tournament.lapses_at or tournament.starts_at
        if tournament.status != Status.OPEN or due_at is None:
            return
        if now < due_at:
            tasks.START.schedule(tournament.pk, due_at)
        elif tournament.lapses_at:
            call_off(tournament, Cancellation.TOO_FEW)
        elif _has_enough(tournament):
            _start(tournament)
        else:
            tournament.lapses_at = now + WAIT_FOR_ENTRANTS
            tasks.START.schedule(tournament.pk, tournament.lapses_at)
            news.tell_all(tournament, news.News.OVERDUE)


def call_off(tournament: Tournament, why: Cancellation) -> None:
    """Matches that have been made are played out, and no others are made."""
    tournament.status, tournament.cancellation = Status.CANCELLED, why
    tournament.ended_at, tournament.lapses_at, tournament.is_paused = timezone.now(), None, False
    news.tell_all(tournament, news.News.CANCELLED)


def seed(tournament: Tournament) -> None:
    """Note the rating of each entrant who has none yet."""
    rating = Rating.objects.filter(game=tournament.game, player=OuterRef("player")).values("mu")
    unseeded = tournament.entrants.filter(presence=Presence.PRESENT, rating=None)
    unseeded.update(rating=Coalesce(Subquery(rating), float(FIRST_MU)))


def _has_enough(tournament: Tournament) -> bool:
    present = tournament.entrants.filter(presence=Presence.PRESENT)
    return present.count() >= tournament.smallest_table


def _start(tournament: Tournament) -> None:
    seed(tournament)
    if tournament.format in HAS_ROUND_COUNT and tournament.round_count is None:
        count = tournament.entrants.exclude(rating=None).count()
        tournament.round_count = pairing.usual_rounds(pairing.Format(tournament.format), count)
    tournament.status, tournament.started_at = Status.RUNNING, timezone.now()
    tournament.lapses_at = None
    tasks.START.cancel(tournament.pk)
    tasks.ADVANCE.schedule(tournament.pk)
    tasks.WATCH.schedule(tournament.pk)


def checked_name(typed: str) -> str:
    name = one_line(typed)
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Invalid(_("A tournament's name has 1 to {most} characters.", most=MAX_NAME_LENGTH))
    return name


def _checked(plan: Plan) -> Tournament:
    name = checked_name(plan.name)
    if plan.format not in Format.values:
        raise Invalid(_("The format is one of {formats}.", formats=", ".join(Format.values)))
    try:
        game = games.get(plan.game)
        options = read_options(game.options, plan.options)
        smallest, size = _table_sizes(game, plan)
    except games.SetupError as error:
        raise Invalid(str(error)) from error
    if game.name not in presenters():
        raise Invalid(
            _("The game {game} is installed without a board, so it has no tables.", game=game.name)
        )
    most_entrants = _most_entrants(plan, smallest, size)
    if plan.format == Format.SERIES:
        size = most_entrants
    rated.check(Match(game=game.name, options=options, size=size, asked_rated=plan.rated), [])
    timing = _timing(game, plan)
    _check_rounds(plan)
    now = timezone.now()
    if plan.starts_at and not now < plan.starts_at <= now + FURTHEST_START:
        raise Invalid(_("The start must lie in the future, and at most a year ahead."))
    return Tournament(
        name=name,
        game=game.name,
        format=plan.format,
        table_size=size,
        smallest_table=smallest,
        round_count=plan.rounds,
        options=options,
        pace=timing.pace,
        turn_seconds=timing.seconds,
        asked_rated=plan.rated,
        is_private=plan.is_private,
        starts_at=plan.starts_at,
        most_entrants=most_entrants,
    )


def _table_sizes(game: Game[Any, Any], plan: Plan) -> tuple[int, int]:
    """The smallest and the usual one. The options suit every size between them."""
    allowed = sizes_for(game, plan.options)
    usual = 2 if 2 in allowed and plan.format != Format.SERIES else max(allowed or game.players)
    size = usual if plan.table_size is None else plan.table_size
    game.check_options(plan.options, game.check_players(size))
    if size < 2:
        raise Invalid(_("A tournament needs tables of two or more."))
    smallest = size
    while smallest > 2 and smallest - 1 in allowed:
        smallest -= 1
    return smallest, size


def _timing(game: Game[Any, Any], plan: Plan) -> Timing:
    if plan.pace == Pace.UNTIMED:
        raise Invalid(_("A tournament is live or by turn, since others wait for each match."))
    pace = plan.pace or (Pace.LIVE if plan.turn_seconds in SECONDS[Pace.LIVE] else Pace.TURN)
    return Timing.checked(game, pace, plan.turn_seconds)


def _check_rounds(plan: Plan) -> None:
    if plan.rounds is None:
        return
    if plan.format not in HAS_ROUND_COUNT:
        raise Invalid(_("Only a Swiss or a series has a set number of rounds."))
    if not 1 <= plan.rounds <= MAX_ROUNDS:
        raise Invalid(_("A tournament has 1 to {most} rounds.", most=MAX_ROUNDS))


def _most_entrants(plan: Plan, smallest: int, size: int) -> int:
    limits: dict[str, int] = {Format.LEAGUE: MAX_LEAGUE_ENTRANTS, Format.SERIES: size}
    limit = limits.get(plan.format, MAX_ENTRANTS)
    if plan.most_entrants is not None and not smallest <= plan.most_entrants <= limit:
        why = _("This tournament can have from {fewest} to {most} entrants.")
        raise Invalid(why.format(fewest=smallest, most=figure(limit)))
    return plan.most_entrants or limit

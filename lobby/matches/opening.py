"""Opening a table, or starting a match whose players are known."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import zip_longest
from typing import Any

from django.db import transaction
from django.utils import timezone

import games
from games.core.chance import Seed
from games.core.i18n import _
from games.core.options import read_options
from lobby.accounts.models import Player
from lobby.limits import MAX_OPEN_TABLES
from lobby.matches import bot_names, joining, seating, seeded, states
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Pace, Status
from lobby.matches.paces import SECONDS, Timing
from lobby.matches.writing import changing
from lobby.refusals import Invalid, TooFast

DOUBLE_CLICK = timedelta(seconds=3)


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The table that a host asks for."""

    game: str
    players: int
    options: Mapping[str, Any] = field(default_factory=dict)
    is_private: bool = False
    people_only: bool = False
    """Keeps out bot accounts and API tokens, unless a seat is kept for them."""
    kept_for: Sequence[Player] = ()
    """A seat is kept for each of these, and the table is private."""
    rematch_of: str = ""
    is_arranged: bool = False
    """Something else rests on the result: see `Match.is_arranged`."""
    origin: str = ""
    evening: str = ""
    keeps_order: bool = False
    """For a rematch: everyone sits where they sat."""
    pace: str | None = None
    """None leaves it to the site: by turn among people, and untimed against bots alone."""
    turn_seconds: int | None = None
    timeout_forfeits: bool = False
    stops_at_night: bool | None = None
    """None stops clocks at night at paces by turn under a day."""
    rated: bool | None = None
    """None rates it if it can be. True refuses whatever would make it friendly."""
    bots: Sequence[str] = ()
    """The level of each."""
    bot_names: Sequence[str] = ()
    """For bots that come along from another table."""
    seed: Seed | None = None
    """Only against the site's bots alone."""


@dataclass(frozen=True)
class Entrant:
    """A player, and what they bring to a match."""

    player: Player
    word: str = ""
    setup: Mapping[str, Any] | None = None
    from_page: bool = False
    """They asked in a browser, so a live match starts only once they are at the table."""


def open_table(
    host: Player,
    plan: Plan,
    *,
    ticket: Ticket | None = None,
    word: str = "",
    setup: Mapping[str, Any] | None = None,
    by_token: bool = False,
) -> states.MatchState:
    """Open the table with the host seated. If bots fill the other seats, it starts at once."""
    match = checked(plan)
    with transaction.atomic():
        # Holding the host's row makes the count exact, and queues a double click behind the first.
        Player.objects.locked(host.pk)
        if ticket and (earlier := Match.objects.filter(pk=ticket.match_id).first()):
            if _is_double_click(earlier, host, plan):
                return states.load(earlier.pk)
            ticket = None
        if ticket is None:
            # A word proves nothing unless it was chosen after seeing this table's commitment.
            ticket, word = Ticket.new(), ""
        check_table_limit(host)
        if plan.bots:
            seating.check_bot_limit(host)
        _store(match, host, ticket)
        match.kept_for.add(*plan.kept_for)
        with changing(match.pk) as change:
            seating.seat_player(change, host, word, setup, from_page=not by_token)
            for level, name in zip_longest(plan.bots, plan.bot_names, fillvalue=""):
                taken = (seat.name for seat in change.seats)
                name = name or bot_names.pick(taken, by_lot=plan.seed is None)
                seating.seat_bot(change, level, name)
            seating.start_if_full(change, present=host)
    return change.match_state


def lay_out(organiser: Player, plan: Plan, *, waits_for_host: bool = False) -> Match:
    """Open an empty table, for a host who need not play."""
    match = checked(plan)
    match.has_organiser, match.waits_for_host = True, waits_for_host
    with transaction.atomic():
        Player.objects.locked(organiser.pk)
        check_table_limit(organiser)
        _store(match, organiser, Ticket.new())
        with changing(match.pk) as change:
            seating.keep_open(change)
    return change.match


def check_table_limit(host: Player, more: int = 1) -> None:
    if Match.objects.filter(host=host, status=Status.OPEN).count() + more <= MAX_OPEN_TABLES:
        return
    if more == 1:
        why = _("You have {count} open tables, which is the limit.", count=MAX_OPEN_TABLES)
    else:
        why = _("A host can have at most {count} open tables.", count=MAX_OPEN_TABLES)
    raise TooFast(why, 60)


def start_match(
    plan: Plan,
    entrants: Sequence[Entrant | str],
    *,
    in_order: bool = False,
    ticket: Ticket | None = None,
) -> states.MatchState:
    """Start a match that the site has arranged, so that no account's limits apply.

    A level such as "casual" stands for a bot. Seats are drawn by lot, unless `in_order`.
    Give a word only for one who chose it after seeing the commitment of `ticket`.
    """
    match = checked(plan)
    match.has_given_order, match.needs_everyone = in_order, True
    seated = [*entrants, *plan.bots]
    people = [entrant.player for entrant in seated if isinstance(entrant, Entrant)]
    if len(seated) != plan.players or not people or len(set(people)) < len(people):
        raise Invalid(
            _(
                "The match needs {count} different players, not all of them bots.",
                count=plan.players,
            )
        )
    with transaction.atomic():
        is_unused = ticket is not None and not Match.objects.filter(pk=ticket.match_id).exists()
        _store(match, people[0], ticket if ticket and is_unused else Ticket.new())
        with changing(match.pk) as change:
            for entrant in seated:
                if isinstance(entrant, Entrant):
                    word = entrant.word if is_unused else ""
                    if not plan.is_arranged:
                        joining.check_blocks(change, entrant.player)
                    seating.seat_player(
                        change, entrant.player, word, entrant.setup, from_page=entrant.from_page
                    )
                else:
                    seating.seat_bot(change, entrant)
            seating.start_if_full(change, present=None)
    return change.match_state


def _store(match: Match, host: Player, ticket: Ticket) -> None:
    match.id, match.secret, match.host = ticket.match_id, ticket.secret, host
    match.save(force_insert=True)


def _is_double_click(earlier: Match, host: Player, plan: Plan) -> bool:
    is_the_same = (earlier.host_id, earlier.game) == (host.pk, plan.game)
    return is_the_same and timezone.now() - earlier.opened_at < DOUBLE_CLICK


def checked(plan: Plan) -> Match:
    try:
        game = games.get(plan.game)
        game.check_options(plan.options, game.check_players(plan.players))
        options = read_options(game.options, plan.options)
    except games.SetupError as error:
        raise Invalid(str(error)) from error
    if len(plan.bots) >= plan.players:
        raise Invalid(
            _(
                "A table of {size} has room for 0 to {most} bots.",
                size=plan.players,
                most=plan.players - 1,
            )
        )
    if plan.seed is not None:
        seeded.check(plan.seed, players=plan.players, bots=len(plan.bots), rated=plan.rated)
    spoken_for = 1 + len(plan.kept_for) + len(plan.bots)
    if spoken_for > plan.players:
        raise Invalid(_("A table of {size} has no seat left to keep.", size=plan.players))
    pace = plan.pace or (Pace.LIVE if plan.turn_seconds in SECONDS[Pace.LIVE] else Pace.TURN)
    timing = Timing.checked(game, pace, plan.turn_seconds)
    return Match(
        game=game.name,
        rules_version=game.rules_version,
        options=options,
        size=plan.players,
        chosen_seed=plan.seed,
        is_private=plan.is_private or bool(plan.kept_for),
        needs_everyone=bool(plan.kept_for) and spoken_for == plan.players,
        rematch_of=plan.rematch_of,
        is_arranged=plan.is_arranged,
        origin=plan.origin,
        evening=plan.evening,
        has_given_order=plan.keeps_order,
        people_only=plan.people_only,
        asked_rated=plan.rated,
        pace=timing.pace,
        turn_seconds=timing.seconds,
        has_default_pace=plan.pace is None and plan.turn_seconds is None,
        asked_night_stop=plan.stops_at_night,
        timeout_forfeits=plan.timeout_forfeits,
    )

"""An organiser sets a room's tables: empty ones, or ones at which those present are seated."""

from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import count
from random import SystemRandom

from django.db.models import F

from games.core.i18n import _, lazy
from lobby.access import blocks
from lobby.boards.registry import presenter_of
from lobby.evenings import rooms, score, splitting
from lobby.evenings.models import Attendee, Room
from lobby.evenings.overview import Overview
from lobby.limits import MAX_OPEN_TABLES
from lobby.live import broadcast
from lobby.matches import opening, seating
from lobby.matches.models import Status
from lobby.matches.opening import Plan
from lobby.matches.sizes import sizes_for
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Invalid, NotFound, Refusal

MAX_TABLES = MAX_OPEN_TABLES
_JUST_SET = lazy("The tables have just been set. Have a look at them first.")
_REMEMBERED = (
    "game",
    "players",
    "options",
    "people_only",
    "pace",
    "turn_seconds",
    "timeout_forfeits",
    "stops_at_night",
)


class AlreadySet(Conflict):
    """Tables have been set since the room was read, as by the first half of a double click."""


def lay_out(room: Room, plan: Plan, tables: int) -> None:
    """People sit down at these by each table's own code."""
    if not 1 <= tables <= MAX_TABLES:
        raise Invalid(_("Lay out from 1 to {most} tables.", most=MAX_TABLES))
    numbers = _prepare(Overview(room), [plan] * tables)
    for _table in range(tables):
        _add_table(room, plan, next(numbers))


def seat_everyone(room: Room, plan: Plan) -> None:
    """Those present who have no table, at tables of about `plan.players`."""
    _require_unchanged(room)
    allowed = sizes_for(opening.checked(plan).rules, plan.options)
    overview = Overview(room)
    free = {it.player_id: it for it in overview.unseated}
    if len(free) < 2:
        raise Conflict(_("It takes two who have checked in and are not at a table."))
    groups = splitting.split(
        list(free),
        plan.players,
        allowed,
        blocks=blocks.among(free),
        earlier=[
            [it.player_id for it in seats if it.player_id] for seats in score.results_of(room.pk)
        ],
        chance=SystemRandom(),
    )
    plans = [replace(plan, players=min(n for n in allowed if n >= len(it))) for it in groups]
    numbers = _prepare(overview, plans, taking=set(free))
    remembered = {name: value for name, value in asdict(plan).items() if name in _REMEMBERED}
    Room.objects.filter(pk=room.pk).update(last_plan=remembered)
    for group, its_plan in zip(groups, plans, strict=True):
        _seat(room, its_plan, next(numbers), [free[it] for it in group])


def mix_anew(room: Room) -> None:
    if room.last_plan is None:
        raise Conflict(_("Choose a game first."))
    seat_everyone(room, Plan(**room.last_plan))


def start_ready_tables(room: Room) -> None:
    for table in Overview(room).tables:
        if table.is_ready:
            with suppress(Conflict, NotFound):  # It has started or closed meanwhile.
                seating.start_early(table.match.pk, room.organiser)


def _require_unchanged(room: Room) -> None:
    rooms.require_open(room)
    if not Room.objects.filter(pk=room.pk, seatings=room.seatings).exists():
        raise AlreadySet(_JUST_SET)


def _prepare(
    overview: Overview, plans: Sequence[Plan], taking: Set[int] = frozenset()
) -> Iterator[int]:
    """Refuses before any table is set, clears away finished ones, and gives the free numbers."""
    room = overview.room
    _require_unchanged(room)
    for plan in plans:
        opening.checked(plan)
    staying = [it for it in overview.tables if not it.match.is_over and not it.player_ids & taking]
    if len(staying) + len(plans) > MAX_TABLES:
        raise Conflict(_("A room holds at most {count} tables.", count=MAX_TABLES))
    opening.check_table_limit(room.organiser, len(plans))
    unchanged = Room.objects.filter(pk=room.pk, seatings=room.seatings)
    if not unchanged.update(seatings=F("seatings") + 1):
        raise AlreadySet(_JUST_SET)
    for table in overview.tables:
        if table not in staying and table.match.status == Status.OPEN:
            rooms.close_table(room.pk, table.match.pk)
    taken = {table.number for table in staying}
    room.tables.exclude(number__in=taken).delete()
    return (number for number in count(1) if number not in taken)


def _add_table(room: Room, plan: Plan, number: int, *, waits_for_host: bool = False) -> str:
    # Friendly, as players are seated without having seen the terms.
    plan = replace(plan, evening=room.pk, is_private=True, rated=False)
    match = opening.lay_out(room.organiser, plan, waits_for_host=waits_for_host)
    room.tables.create(number=number, match=match)
    return match.pk


def _seat(room: Room, plan: Plan, number: int, group: Sequence[Attendee]) -> None:
    """Each step is a transaction of its own, so that other tables move in between."""
    needs_setups = bool(presenter_of(plan.game).setup_label)  # Players need time to choose theirs.
    match_id = _add_table(room, plan, number, waits_for_host=needs_setups)
    for attendee in group:
        # One who has been banned this moment leaves a free seat.
        with suppress(Refusal), changing(match_id) as change:
            seating.seat_player(change, attendee.player, "", None, from_page=attendee.from_page)
    with changing(match_id) as change:
        for _seat in range(plan.players - len(group)):
            seating.seat_bot(change, "casual")
        seating.start_if_full(change, present=None)
        broadcast.publish(
            *(broadcast.hint(broadcast.player_group(it.player_id), "room") for it in group)
        )

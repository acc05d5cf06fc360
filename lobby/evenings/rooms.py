"""Opening and closing a room, and who is present in it."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.core.i18n import _, lazy
from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.evenings.models import MAX_NAME_LENGTH, Attendee, Room
from lobby.matches import seating
from lobby.matches.deal import Ticket
from lobby.matches.models import Match, Status
from lobby.matches.opening import DOUBLE_CLICK
from lobby.matches.states import MatchState
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden, Invalid, NotFound
from lobby.typed import one_line
from lobby.work.tasks import Task

MAX_OPEN_ROOMS = 3
MAX_PRESENT = 100
OPEN_FOR = timedelta(hours=24)
KEPT_FOR = timedelta(days=30)
CLOSE_ROOM = Task("close_room")
FORGET_ROOM = Task("forget_room")
IS_CLOSED = lazy("This room has closed.")


def find(room_id: str) -> Room:
    if room := Room.objects.filter(pk=room_id).select_related("organiser").first():
        return room
    raise NotFound(_("There is no such room."))


def around(match_state: MatchState, player: Player | None) -> Room | None:
    """A table's room, for its organiser and those present. To others it is not given away."""
    if player is None or not match_state.evening:
        return None
    own = Q(organiser=player) | Q(attendees__player=player)
    return Room.objects.filter(own, pk=match_state.evening).first()


def organised_by(player: Player | None, room_id: str) -> Room:
    room = find(room_id)
    if player != room.organiser:
        raise Forbidden(_("Only the room's organiser can do that."))
    return room


def checked_name(typed: str) -> str:
    if len(name := one_line(typed)) > MAX_NAME_LENGTH:
        raise Invalid(_("A name can have at most {count} characters.", count=MAX_NAME_LENGTH))
    return name


@transaction.atomic
def open_room(organiser: Player, name: str) -> Room:
    name = checked_name(name)
    Player.objects.locked(organiser.pk)
    own = organiser.rooms.filter(is_open=True)
    if same := own.filter(name=name, opened_at__gt=timezone.now() - DOUBLE_CLICK).first():
        return same
    if own.count() >= MAX_OPEN_ROOMS:
        raise Conflict(
            _("You have {count} open rooms, which is the limit. Close one.", count=MAX_OPEN_ROOMS)
        )
    room = Room.objects.create(id=Ticket.new().match_id, organiser=organiser, name=name)
    CLOSE_ROOM.schedule(room.pk, room.opened_at + OPEN_FOR)
    FORGET_ROOM.schedule(room.pk, room.opened_at + KEPT_FOR)
    return room


def close_room(room_id: str) -> None:
    """Its tables that have not started close too. Matches in play go on."""
    Room.objects.filter(pk=room_id).update(is_open=False)
    waiting = Match.objects.filter(evening=room_id, status=Status.OPEN, has_organiser=True)
    for match_id in list(waiting.values_list("pk", flat=True)):
        close_table(room_id, match_id)


def close_table(room_id: str, match_id: str) -> None:
    with suppress(NotFound), changing(match_id) as change:
        if change.match.evening == room_id and change.match.status == Status.OPEN:
            seating.close(change)


def forget_room(room_id: str) -> None:
    close_room(room_id)
    Room.objects.filter(pk=room_id).delete()


def require_open(room: Room) -> None:
    if not room.is_open:
        raise Conflict(IS_CLOSED)


@transaction.atomic
def check_in(room_id: str, player: Player, *, from_page: bool = True) -> None:
    """Checking in twice is no error."""
    room = Room.objects.select_for_update().get(pk=room_id)
    require_open(room)
    if room.attendees.filter(player=player).exists():
        return
    if room.organiser_id in blocks.blocked_ids(player):
        raise Forbidden(_("This room is not taking more people."))
    if room.attendees.count() >= MAX_PRESENT:
        raise Conflict(_("A room holds at most {count} people.", count=MAX_PRESENT))
    room.attendees.create(player=player, from_page=from_page)


def check_out(room: Room, player_id: int) -> None:
    """They also get up from a table of the room that has not started."""
    room.attendees.filter(player=player_id).delete()
    waiting = Match.objects.filter(evening=room.pk, status=Status.OPEN, seats__player=player_id)
    for match_id in list(waiting.values_list("pk", flat=True)):
        with suppress(NotFound), changing(match_id) as change:
            seats = [seat for seat in change.seats if seat.player_id == player_id]
            if seats and change.match.status == Status.OPEN:
                seating.unseat(change, *seats)


def hand_over(attendances: QuerySet[Attendee], player: Player) -> None:
    """These are one other person's."""
    attendances.exclude(room__attendees__player=player).update(player=player)
    attendances.delete()

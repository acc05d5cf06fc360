"""Notices of an offer and of its answers, for matches in which people come and go."""

from django.db import transaction

from games.core.i18n import Message, lazy
from lobby.matches import orders
from lobby.matches.change import Change
from lobby.matches.models import MadeBy, Match, Seat
from lobby.notifications import notices, wording
from lobby.notifications.models import Kind
from lobby.notifications.reminders import GRACE
from lobby.work.tasks import Task

ANNOUNCE_OFFER = Task("announce_offer", is_timer=True)
ANNOUNCE_ANSWER = Task("announce_answer", is_timer=True)


def announce_soon(change: Change) -> None:
    """An offer or an answer begins no turn, so this is the one job that its move sets."""
    movers = {move.seat for move in change.moves}
    answerers = {
        move.seat
        for move in change.moves[-1:]
        if move.made_by == MadeBy.PLAYER and move.undoes is None
    }
    differing = [
        it for it in change.seats if it.player_id and "has_offer" in change.differences(it)
    ]
    if any(seat.has_offer and seat.number not in movers for seat in differing):
        ANNOUNCE_OFFER.schedule(change.match.pk, change.now + GRACE)
    elif any(not seat.has_offer and seat.number in answerers for seat in differing):
        for maker in change.seats:
            if maker.on_turn and not maker.is_played_by_bot and maker.number not in movers:
                ANNOUNCE_ANSWER.schedule(f"{maker.pk}:{maker.last_move}", change.now + GRACE)


@ANNOUNCE_OFFER.handler
@transaction.atomic
def announce_offer(match_id: str) -> None:
    match = Match.objects.filter(pk=match_id).select_for_update().first()
    for seat in match.seats.filter(has_offer=True) if match else ():
        if orders.will_do_it_all(seat):
            continue
        _tell(
            seat,
            Kind.OFFER,
            lazy("An offer waits for your answer in {match}.", match=wording.name_at(seat)),
        )


@ANNOUNCE_ANSWER.handler
@transaction.atomic
def announce_answer(subject: str) -> None:
    """Unless the maker has moved since."""
    seat_id, last_move = subject.split(":")
    if seat := Seat.objects.filter(pk=seat_id, last_move=last_move, on_turn=True).first():
        _tell(
            seat,
            Kind.YOUR_TURN,
            lazy("Your offer has an answer in {match}.", match=wording.name_at(seat)),
        )


def _tell(seat: Seat, kind: Kind, text: Message) -> None:
    if seat.player and not seat.is_played_by_bot:
        notices.notify(seat.player, kind, text, match=seat.match)

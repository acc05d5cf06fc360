"""Which happenings make a notice."""

from typing import Any

from allauth.core import context
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest
from django.urls import reverse

from games.core.i18n import Message, lazy
from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player, password_replaced
from lobby.chat.models import Line
from lobby.chat.signals import line_said
from lobby.matches import signals
from lobby.matches.change import Change
from lobby.matches.models import MadeBy, Pace, Seat
from lobby.notifications import chat, devices, endings, offers, reminders, wording
from lobby.notifications.models import Channel, Destination, Kind, Notice
from lobby.notifications.notices import notify


@receiver(signals.turn_began)
def remind_of_the_turn(change: Change, seat: Seat, **_: Any) -> None:
    if change.match.pace != Pace.LIVE and reminders.has_company(change.seats):
        reminders.remind_soon(seat, change.now)


@receiver(signals.deadline_moved)
def remind_of_a_restarted_clock(change: Change, seat: Seat, **_: Any) -> None:
    """As after a holiday, a pause or a change of pace. A new turn is dealt with above."""
    if change.match.pace == Pace.TURN and not change.differences(seat).get("on_turn"):
        reminders.remind_soon(seat, change.now)


@receiver(signals.offer_changed)
def tell_of_the_offer(change: Change, **_: Any) -> None:
    if change.match.pace != Pace.LIVE and reminders.has_company(change.seats):
        offers.announce_soon(change)


@receiver(signals.time_ran_out)
def tell_of_the_timeout(change: Change, seat: Seat, **_: Any) -> None:
    _tell(change, seat, Kind.MOVED_FOR_YOU, wording.timeout(_name(change, seat), seat))


@receiver(signals.match_started)
def tell_of_the_start(change: Change, **_: Any) -> None:
    for seat in change.seats:
        if seat.has_person and reminders.has_company(change.seats):
            text = lazy("{match} has begun.", match=_name(change, seat))
            _tell(change, seat, Kind.MATCH_BEGAN, text)
        elif seat.has_person and change.match.pace == Pace.TURN:
            reminders.remind_soon(seat, change.now)  # Alone among bots, but on a clock.


@receiver(signals.match_ended)
def tell_of_the_end(change: Change, **_: Any) -> None:
    people = [seat for seat in change.seats if seat.player]
    if len(people) == 1 and change.match.pace != Pace.TURN:
        return
    saw_it = {
        move.seat for move in change.moves if move.made_by == MadeBy.PLAYER and not move.by_order
    }
    for seat in people:
        if seat.number not in saw_it:
            endings.ANNOUNCE.schedule(seat.pk)


@receiver(line_said)
def tell_of_the_line(line: Line, **_: Any) -> None:
    chat.announce_soon(line)


@receiver(guest_signed_in)
def keep_the_guests_notices(guest: Player, player: Player, **_: Any) -> None:
    Notice.objects.filter(player=guest).update(player=player, is_routed=True)


@receiver(user_logged_out)
def stop_pushing_to_this_browser(request: HttpRequest, user: Player | None, **_: Any) -> None:
    if user:
        devices.of_this_browser(request, user).delete()


@receiver(password_replaced)
def remove_webhooks_and_other_devices(player: Player, **_: Any) -> None:
    """Whoever knew the old password could have added one, and would go on getting the notices."""
    doubtful = Destination.objects.filter(player=player).exclude(channel=Channel.MAIL)
    if request := context.request:
        doubtful = doubtful.exclude(pk__in=devices.of_this_browser(request, player))
    if doubtful.exists():
        doubtful.delete()
        text = lazy(
            "Your password has changed, so notices no longer go to your chat webhooks or other "
            "devices. Add again those that you want."
        )
        notify(player, Kind.STAFF, text, reverse("notice_settings"))


def _name(change: Change, seat: Seat) -> Message:
    return wording.match_name(change.match, change.seats, seat)


def _tell(change: Change, seat: Seat, kind: Kind, text: Message) -> None:
    if seat.player:
        notify(seat.player, kind, text, match=change.match)

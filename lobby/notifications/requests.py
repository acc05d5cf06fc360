"""Notices of what the players of a match ask of each other, and of a long silence."""

from typing import Any

from django.dispatch import receiver
from django.urls import reverse

from games.core.i18n import Message, Text, lazy
from lobby.accounts.models import Player
from lobby.matches import proposals, signals, silence
from lobby.matches.change import Change
from lobby.matches.models import Pace, Seat
from lobby.matches.news import News
from lobby.matches.proposals import Proposal
from lobby.notifications import blanks, wording
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify, withdraw


@receiver(signals.proposal_changed)
def tell_those_asked(change: Change, **_: Any) -> None:
    """This notice has an address of its own, by which it goes once it is answered."""
    url, proposal = f"{change.match.get_absolute_url()}#request", proposals.of(change.match)
    asked = [change.seats[it] for it in proposal.waiting_for] if proposal else []
    is_new = proposal is not None and proposal.id == change.match.revision
    done = [seat.player for seat in change.seats if seat.player and (is_new or seat not in asked)]
    withdraw(done, Kind.REQUEST, url)
    if proposal is None or not is_new or change.match.pace == Pace.LIVE:
        return
    for seat in asked:
        text = lazy(
            "{name} asks in {match}: {question}",
            name=change.seats[proposal.seat].shown_name,
            match=_name(change, seat),
            question=proposal.question(_names(change)),
        )
        if seat.player:
            notify(seat.player, Kind.REQUEST, text, url)


@receiver(signals.proposal_declined)
def tell_the_asker(change: Change, proposal: Proposal, seat: Seat, **_: Any) -> None:
    if change.match.pace != Pace.LIVE:
        asker = change.seats[proposal.seat]
        text = lazy(
            "{name} declined your request in {match}.",
            name=seat.shown_name,
            match=_name(change, asker),
        )
        _tell(change, asker, Kind.REQUEST, text)


@receiver(signals.time_given)
def tell_of_the_gift(change: Change, seat: Seat, gift: News, **_: Any) -> None:
    if change.match.pace != Pace.LIVE:
        giver = change.seats[gift.seat].shown_name
        text = lazy("{name} gave you more time in {match}.", name=giver, match=_name(change, seat))
        _tell(change, seat, Kind.REQUEST, text)


@receiver(signals.pause_ran_out)
def call_back_to_the_table(change: Change, **_: Any) -> None:
    for seat in change.seats:
        if seat.has_person:
            text = lazy("The pause in {match} is over.", match=_name(change, seat))
            _tell(change, seat, Kind.REQUEST, text)


@receiver(signals.silence_warned)
def warn_the_silent_player(change: Change, seat: Seat, **_: Any) -> None:
    text = lazy(
        "The others wait for you in {match}. If you have not moved by {when}, they can let a bot "
        "play for you or end the match.",
        match=_name(change, seat),
        when=blanks.date_and_time(change.now + silence.GRACE),
    )
    _tell(change, seat, Kind.TIME_IS_SHORT, text)


@receiver(signals.silence_ended)
def withdraw_the_warning(change: Change, seat: Seat, **_: Any) -> None:
    if seat.player:
        withdraw([seat.player], Kind.TIME_IS_SHORT, change.match.get_absolute_url())


@receiver(signals.seat_overdue)
def tell_those_who_wait(change: Change, seat: Seat, **_: Any) -> None:
    for other in change.seats:
        if other.has_person and not other.on_turn:
            text = lazy(
                "{name} has not moved for long in {match}. You can let a bot play, or end it.",
                name=seat.shown_name,
                match=_name(change, other),
            )
            _tell(change, other, Kind.REQUEST, text)


@receiver(signals.seat_offered)
def tell_of_the_seat(change: Change, seat: Seat, player: Player, **_: Any) -> None:
    text = lazy(
        "{name} offers you their seat in {match}.", name=seat.shown_name, match=_name(change, seat)
    )
    notify(player, Kind.INVITATION, text, _offer_url(seat))


@receiver(signals.seat_offer_closed)
def withdraw_the_offer(seat: Seat, player: Player, **_: Any) -> None:
    withdraw([player], Kind.INVITATION, _offer_url(seat))


@receiver(signals.seat_changed_hands)
def tell_both(change: Change, seat: Seat, former: Player, is_same_person: bool, **_: Any) -> None:
    if not is_same_person:
        match, name = _name(change, seat), seat.shown_name
        text = lazy("{name} has taken over your seat in {match}.", name=name, match=match)
        notify(former, Kind.REQUEST, text, match=change.match)
        _tell(change, seat, Kind.MATCH_BEGAN, lazy("You now play in {match}.", match=match))


def _offer_url(seat: Seat) -> str:
    return reverse("take_over_seat", args=[seat.match_id, seat.handover_token])


def _names(change: Change) -> list[Text]:
    return [seat.shown_name for seat in change.seats]


def _name(change: Change, seat: Seat) -> Message:
    return wording.match_name(change.match, change.seats, seat)


def _tell(change: Change, seat: Seat, kind: Kind, text: Message) -> None:
    if seat.player:
        notify(seat.player, kind, text, match=change.match)

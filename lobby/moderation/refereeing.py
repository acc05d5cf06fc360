"""Rulings on a match and its chat, each with its audit entry and a notice to those affected."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext_noop

from games.core.i18n import Message, _, lazy
from lobby.chat.lines import refresh_room, refresh_table
from lobby.chat.models import Line
from lobby.matches import rulings
from lobby.matches.change import Change
from lobby.matches.models import Seat
from lobby.matches.writing import changing
from lobby.moderation import facts, permissions, stored_names
from lobby.moderation.audit import Decision
from lobby.notifications import blanks
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.refusals import Conflict, NotFound


def pause(decision: Decision, match_id: str) -> None:
    news = lazy("A moderator paused your match.")
    _rule_on_match(decision, match_id, rulings.pause, gettext_noop("Paused the match"), news)


def resume(decision: Decision, match_id: str) -> None:
    news = lazy("A moderator resumed your match.")
    _rule_on_match(decision, match_id, rulings.resume, gettext_noop("Resumed the match"), news)


def abort(decision: Decision, match_id: str) -> None:
    news = lazy("A moderator aborted your match.")
    _rule_on_match(decision, match_id, rulings.abort, gettext_noop("Aborted the match"), news)


def void(decision: Decision, match_id: str) -> None:
    news = lazy("A moderator voided your match.")
    _rule_on_match(decision, match_id, rulings.void, gettext_noop("Voided the match"), news)


def declare(decision: Decision, match_id: str, places: Mapping[int, int]) -> None:
    """`places` is by the seats' ids."""
    with _refereeing(decision, match_id) as change:
        rulings.declare(change, [places[seat.pk] for seat in change.seats if seat.pk in places])
        result = facts.Result(
            [(stored_names.of_seat(seat), seat.place or 0) for seat in change.seats]
        )
        decision.record(gettext_noop("Declared the result"), match_id=match_id, detail=result)
        placed = [blanks.joined(name, blanks.ordinal(place)) for name, place in result.places]
        news = lazy(
            "A moderator declared the result of your match: {places}.",
            places=blanks.joined(*placed, by=", "),
        )
        _tell(decision, change, news)


def add_time(decision: Decision, match_id: str, seat_id: int, minutes: int) -> None:
    with _refereeing(decision, match_id) as change:
        seat = _seat(decision, change, seat_id)
        rulings.add_time(change, seat, timedelta(minutes=minutes))
        extra = facts.ExtraTime(minutes)
        decision.record(
            gettext_noop("Added time"), player=seat.player, match_id=match_id, detail=extra
        )
        news = lazy(
            "A moderator added {time} to {name}'s clock.",
            time=blanks.duration(timedelta(minutes=minutes)),
            name=seat.shown_name,
        )
        _tell(decision, change, news)


def give_seat_to_bot(decision: Decision, match_id: str, seat_id: int) -> None:
    with _refereeing(decision, match_id) as change:
        seat = _seat(decision, change, seat_id)
        if seat.is_barred:
            raise Conflict(_("A bot already has {name}'s seat.", name=seat.shown_name))
        rulings.give_seat_to_bot(change, seat)
        decision.record(gettext_noop("Gave a seat to a bot"), player=seat.player, match_id=match_id)
        _tell(
            decision, change, lazy("A moderator gave {name}'s seat to a bot.", name=seat.shown_name)
        )


def give_seat_back(decision: Decision, match_id: str, seat_id: int) -> None:
    with _refereeing(decision, match_id) as change:
        seat = _seat(decision, change, seat_id)
        if not seat.stand_in:
            raise Conflict(_("No bot is standing in for {name}.", name=seat.shown_name))
        if seat.player and not seat.player.is_active:
            raise Conflict(
                _(
                    "{name} is banned or has left the site, and so cannot play.",
                    name=seat.shown_name,
                )
            )
        rulings.give_seat_back(change, seat)
        decision.record(gettext_noop("Gave a seat back"), player=seat.player, match_id=match_id)
        _tell(decision, change, lazy("A moderator gave {name}'s seat back.", name=seat.shown_name))


def forfeit(decision: Decision, match_id: str, seat_id: int) -> None:
    with _refereeing(decision, match_id) as change:
        seat = _seat(decision, change, seat_id)
        rulings.forfeit(change, seat)
        decision.record(
            gettext_noop("Forfeited a player"),
            player=seat.player,
            match_id=match_id,
            detail="" if seat.player else facts.Bot(seat.bot_name),
        )
        _tell(decision, change, lazy("A moderator made {name} forfeit.", name=seat.shown_name))


@contextmanager
def _refereeing(decision: Decision, match_id: str) -> Iterator[Change]:
    with changing(match_id) as change:
        permissions.insist(permissions.over_match(decision.actor, match_id))
        yield change


def _rule_on_match(
    decision: Decision, match_id: str, ruling: Callable[[Change], None], action: str, news: Message
) -> None:
    with _refereeing(decision, match_id) as change:
        ruling(change)
        decision.record(action, match_id=match_id)
        _tell(decision, change, news)


def _seat(decision: Decision, change: Change, seat_id: int) -> Seat:
    seat = change.seat_with_id(seat_id)
    if seat.player:
        permissions.insist(permissions.over_player(decision.actor, seat.player))
    return seat


def _tell(decision: Decision, change: Change, news: Message) -> None:
    text = decision.explained(news, change.match.pk)
    for seat in change.seats:
        if seat.player:
            notify(seat.player, Kind.STAFF, text, match=change.match)


@transaction.atomic
def set_hidden(
    decision: Decision, match_id: str | None, line_id: int, *, is_hidden: bool = True
) -> None:
    """Takes a line out of the chat, or puts it back. The staff still see it."""
    permissions.insist(permissions.over_match(decision.actor, match_id))
    found = Line.objects.filter(match_id=match_id, pk=line_id)
    line = found.select_related("author").first()
    if line is None:
        raise NotFound(_("There is no such message."))
    permissions.insist(permissions.over_player(decision.actor, line.author))
    if not found.exclude(is_hidden=is_hidden).update(is_hidden=is_hidden):
        raise Conflict(
            _("That message is already hidden.")
            if is_hidden
            else _("That message is already shown.")
        )
    if is_hidden:
        action, news = gettext_noop("Hid a message"), lazy("A moderator hid one of your messages.")
    else:
        action = gettext_noop("Restored a message")
        news = lazy("A moderator restored one of your messages.")
    # Not its words: the log is read by staff who may be playing this match.
    decision.record(
        action, player=line.author, match_id=match_id or "", detail=facts.Said(line.said_at)
    )
    notify(line.author, Kind.STAFF, decision.explained(news, match_id or ""), match=line.match)
    if match_id:
        refresh_table(match_id)
    else:
        refresh_room(line.room)

"""Rulings on a match and its chat, each with its audit entry and a notice to those affected."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction

from games.core.words import ordinal
from lobby.chat.lines import refresh_table
from lobby.chat.models import Line
from lobby.matches import paces, rulings
from lobby.matches.change import Change
from lobby.matches.models import Seat
from lobby.matches.writing import changing
from lobby.moderation import permissions
from lobby.moderation.audit import Decision
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.refusals import Conflict, NotFound


def pause(decision: Decision, match_id: str) -> None:
    _rule_on_match(decision, match_id, rulings.pause, "paused")


def resume(decision: Decision, match_id: str) -> None:
    _rule_on_match(decision, match_id, rulings.resume, "resumed")


def abort(decision: Decision, match_id: str) -> None:
    _rule_on_match(decision, match_id, rulings.abort, "aborted")


def void(decision: Decision, match_id: str) -> None:
    _rule_on_match(decision, match_id, rulings.void, "voided")


def declare(decision: Decision, match_id: str, places: Mapping[int, int]) -> None:
    """`places` is by the seats' ids."""
    with _refereeing(decision, match_id) as change:
        rulings.declare(change, [places[seat.pk] for seat in change.seats if seat.pk in places])
        result = ", ".join(f"{seat.name} {ordinal(seat.place or 0)}" for seat in change.seats)
        decision.record("Declared the result", match_id=match_id, detail=result)
        _tell(decision, change, f"declared the result of your match: {result}")


def add_time(decision: Decision, match_id: str, seat_id: int, minutes: int) -> None:
    with _refereeing(decision, match_id) as change:
        seat = _seat(decision, change, seat_id)
        rulings.add_time(change, seat, timedelta(minutes=minutes))
        extra = paces.in_words(minutes * paces.MINUTE)
        decision.record("Added time", player=seat.player, match_id=match_id, detail=extra)
        _tell(decision, change, f"added {extra} to {seat.name}'s clock")


def give_seat_to_bot(decision: Decision, match_id: str, seat_id: int) -> None:
    with _refereeing(decision, match_id) as change:
        seat = _seat(decision, change, seat_id)
        if seat.is_barred:
            raise Conflict(f"A bot already has {seat.name}'s seat.")
        rulings.give_seat_to_bot(change, seat)
        decision.record("Gave a seat to a bot", player=seat.player, match_id=match_id)
        _tell(decision, change, f"gave {seat.name}'s seat to a bot")


def give_seat_back(decision: Decision, match_id: str, seat_id: int) -> None:
    with _refereeing(decision, match_id) as change:
        seat = _seat(decision, change, seat_id)
        if not seat.stand_in:
            raise Conflict(f"No bot is standing in for {seat.name}.")
        if seat.player and not seat.player.is_active:
            raise Conflict(f"{seat.name} is banned or has left the site, and so cannot play.")
        rulings.give_seat_back(change, seat)
        decision.record("Gave a seat back", player=seat.player, match_id=match_id)
        _tell(decision, change, f"gave {seat.name}'s seat back")


def forfeit(decision: Decision, match_id: str, seat_id: int) -> None:
    with _refereeing(decision, match_id) as change:
        seat = _seat(decision, change, seat_id)
        rulings.forfeit(change, seat)
        decision.record(
            "Forfeited a player", player=seat.player, match_id=match_id, detail=seat.bot_name
        )
        _tell(decision, change, f"made {seat.name} forfeit")


@contextmanager
def _refereeing(decision: Decision, match_id: str) -> Iterator[Change]:
    with changing(match_id) as change:
        permissions.insist(permissions.over_match(decision.actor, match_id))
        yield change


def _rule_on_match(
    decision: Decision, match_id: str, ruling: Callable[[Change], None], verb: str
) -> None:
    with _refereeing(decision, match_id) as change:
        ruling(change)
        decision.record(f"{verb.capitalize()} the match", match_id=match_id)
        _tell(decision, change, f"{verb} your match")


def _seat(decision: Decision, change: Change, seat_id: int) -> Seat:
    seat = change.seat_with_id(seat_id)
    if seat.player:
        permissions.insist(permissions.over_player(decision.actor, seat.player))
    return seat


def _tell(decision: Decision, change: Change, deed: str) -> None:
    text = decision.explained(f"A moderator {deed}.", change.match.pk)
    for seat in change.seats:
        if seat.player:
            notify(seat.player, Kind.STAFF, text, match=change.match)


@transaction.atomic
def set_hidden(decision: Decision, match_id: str, line_id: int, *, is_hidden: bool = True) -> None:
    """Takes a line out of the chat, or puts it back. The staff still see it."""
    permissions.insist(permissions.over_match(decision.actor, match_id))
    found = Line.objects.filter(match_id=match_id, pk=line_id)
    line = found.select_related("author").first()
    if line is None:
        raise NotFound("There is no such message.")
    permissions.insist(permissions.over_player(decision.actor, line.author))
    if not found.exclude(is_hidden=is_hidden).update(is_hidden=is_hidden):
        raise Conflict(f"That message is already {'hidden' if is_hidden else 'shown'}.")
    verb = "hid" if is_hidden else "restored"
    # Not its words: the log is read by staff who may be playing this match.
    said = f"said at {line.said_at:%H:%M:%S %Z}"
    decision.record(
        f"{verb.capitalize()} a message", player=line.author, match_id=match_id, detail=said
    )
    news = decision.explained(f"A moderator {verb} one of your messages.", match_id)
    notify(line.author, Kind.STAFF, news, match=line.match)
    refresh_table(match_id)

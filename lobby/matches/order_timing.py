"""When a seat's standing orders are next looked at.

The time is drawn whenever the seat is asked to act, before anything looks at its hand.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from secrets import SystemRandom

from django.conf import settings

from lobby.matches import proposals
from lobby.matches.change import Change, time_left
from lobby.matches.models import Pace, Seat, Status
from lobby.matches.nights import Night

SHARE_OF_THE_CLOCK = 0.9
LONGEST_UNTIMED = timedelta(days=1)

_random = SystemRandom()


@dataclass(frozen=True)
class Delay:
    """Log-logistic, as people's answers are: mostly soon, and with no time by which all are in."""

    shortest: timedelta
    median: timedelta
    """Of the rest."""
    shape: float

    def draw(self, longest: timedelta) -> timedelta:
        if longest <= self.shortest:
            return longest * _random.random()
        in_time = 1 / (1 + (self.median / (longest - self.shortest)) ** self.shape)
        share: float = _random.random() * in_time
        medians: float = (share / (1 - share)) ** (1 / self.shape)
        return self.shortest + self.median * medians


AT_THE_TABLE = Delay(timedelta(seconds=1), timedelta(seconds=2.5), shape=2)
ELSEWHERE = Delay(timedelta(seconds=30), timedelta(minutes=10), shape=1)


def follow(change: Change) -> None:
    """Call it after the clocks are set."""
    for seat in change.seats:
        if not _is_in_force(change, seat):
            seat.order_at = None
        elif seat.order_at is None or _is_asked_anew(change, seat, seat.order_at):
            has_just_moved = bool(change.moves) and change.moves[-1].seat == seat.number
            seat.order_at = _draw(change, seat, is_at_the_table=has_just_moved)


def restart(change: Change, seat: Seat) -> None:
    """For a player who has just changed their orders."""
    is_in_force = _is_in_force(change, seat)
    seat.order_at = _draw(change, seat, is_at_the_table=True) if is_in_force else None


def _is_in_force(change: Change, seat: Seat) -> bool:
    if not seat.orders or not seat.may_act or seat.is_played_by_bot or seat.has_undone:
        return False
    match, proposal = change.match, proposals.of(change.match)
    if proposal and proposal.kind == "undo":
        return False  # Any move would end the request.
    # The table sees a holiday, and would know that the move was not the player's.
    is_away = match.pace != Pace.LIVE and seat.player and seat.player.is_away(change.now)
    return match.status == Status.PLAYING and not is_away


def _is_asked_anew(change: Change, seat: Seat, order_at: datetime) -> bool:
    return (
        "fresh_from" in change.differences(seat)
        or "turn_seconds" in change.differences(change.match)
        or (bool(change.moves) and order_at <= change.now)
    )


def _draw(change: Change, seat: Seat, *, is_at_the_table: bool) -> datetime:
    match, now = change.match, change.now
    if not any(it.player_id for it in change.seats if it is not seat):
        return now + timedelta(seconds=settings.BOT_PAUSE)  # Bots read nothing into it.
    left = time_left(seat, now)
    if left is None:
        left = timedelta(seconds=match.turn_seconds) or LONGEST_UNTIMED
    longest = left * SHARE_OF_THE_CLOCK
    if is_at_the_table or match.pace == Pace.LIVE or seat.player is None:
        return now + AT_THE_TABLE.draw(longest)
    delay, night = ELSEWHERE.draw(longest), Night.parse(seat.night)
    awake_at = Night.of(seat.player).after(now, delay)
    # Only a clock that runs through the night can have an order carried out in it.
    is_in_time = seat.deadline is None or awake_at <= night.after(now, longest)
    return awake_at if is_in_time else night.after(now, delay)

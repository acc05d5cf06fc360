"""One player gives another more time. It needs nobody's consent, so it is bounded."""

from datetime import timedelta

from games.core.i18n import _, ngettext
from lobby.accounts.models import Player
from lobby.matches import news, rulings, signals
from lobby.matches.models import RUNNING, Match
from lobby.matches.paces import DAY
from lobby.matches.states import MatchState
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Forbidden, Invalid

MOST_GIFTS = 10
MOST_GIFTS_IF_ARRANGED = 1


def seconds_of_a_gift(match: Match | MatchState) -> int:
    return min(match.turn_seconds, DAY)


def most_gifts(match: Match | MatchState) -> int:
    """To one seat."""
    return MOST_GIFTS_IF_ARRANGED if match.is_arranged else MOST_GIFTS


def give(match_id: str, player: Player | None, seat_number: int) -> None:
    with changing(match_id) as change:
        match, giver = change.match, change.seat_of(player)
        change.require(*RUNNING)
        if not giver.has_person:
            raise Forbidden(_("Only those still playing can give time."))
        seat = next((it for it in change.seats if it.number == seat_number), None)
        if seat is None or seat is giver:
            raise Invalid(_("Choose another player at this table."))
        if seat.times_given_more >= (most := most_gifts(match)):
            raise Conflict(
                ngettext(
                    "{name} has been given more time once, which is the limit in this match.",
                    "{name} has been given more time {count} times, which is the limit.",
                    most,
                    name=seat.shown_name,
                )
            )
        seconds = seconds_of_a_gift(match)
        rulings.add_time(change, seat, timedelta(seconds=seconds))
        seat.times_given_more += 1
        gift = news.News(news.Event.GAVE_TIME, change.now, giver.index, seat.index, seconds)
        news.tell(match, gift)
        signals.time_given.send(Match, change=change, seat=seat, gift=gift)

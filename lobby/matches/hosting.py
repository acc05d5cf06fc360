"""What a host decides about an open table: the order of its seats, and who hosts it."""

from games.core.i18n import _
from lobby.accounts.models import Player
from lobby.matches import seating
from lobby.matches.change import Change
from lobby.matches.models import Match
from lobby.matches.states import MatchState
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Invalid


def can_be_rearranged(table: Match | MatchState) -> bool:
    """Not once it calls its players, nor where the site has brought them together."""
    return not table.call_ends_at and (not table.needs_everyone or bool(table.rematch_of))


def move_seat(match_id: str, host: Player | None, seat_id: int, position: int) -> None:
    """To a position from 1, not by a step, so that a double tap moves it once."""
    with changing(match_id) as change:
        _take_over_the_order(change, host)
        seat = change.seat_with_id(seat_id)
        if not 1 <= position <= len(change.seats):
            raise Invalid(_("A position is from 1 to {count}.", count=len(change.seats)))
        order = [other for other in change.seats if other is not seat]
        order.insert(position - 1, seat)
        seating.put_in_order(change, order)


def keep_order(match_id: str, host: Player | None) -> None:
    """Play in the order shown. The table then waits for Start, so the last to come can be moved."""
    with changing(match_id) as change:
        _take_over_the_order(change, host)


def draw_order(match_id: str, host: Player | None) -> None:
    with changing(match_id) as change:
        _require_say(change, host)
        change.match.has_given_order = change.match.waits_for_host = False
        seating.start_if_full(change, present=host)


def pass_table(match_id: str, host: Player | None, seat_id: int) -> None:
    with changing(match_id) as change:
        _require_say(change, host)
        heir = change.seat_with_id(seat_id).player
        if heir is None:
            raise Invalid(_("A bot cannot host a table."))
        change.match.host, change.match.has_organiser = heir, False


def _take_over_the_order(change: Change, host: Player | None) -> None:
    """To start, or to sit after a friend, is an edge. So such a match is friendly."""
    _require_say(change, host)
    match = change.match
    if match.asked_rated:
        raise Conflict(_("At a rated table the order is drawn by lot."))
    match.asked_rated = False
    match.has_given_order = match.waits_for_host = True


def _require_say(change: Change, host: Player | None) -> None:
    seating.require_host(change, host, _("Only the host can rearrange the table."))
    if not can_be_rearranged(change.match):
        raise Conflict(_("This table can no longer be rearranged."))

"""Changing a running match's pace, which takes the consent of every person in it."""

from games.core.i18n import _
from lobby.accounts.models import Player
from lobby.matches import clocks
from lobby.matches.change import Change
from lobby.matches.models import RUNNING, Seat
from lobby.matches.paces import Timing
from lobby.matches.writing import changing
from lobby.refusals import Forbidden, Invalid


def ask_for_pace(match_id: str, player: Player | None, pace: str, seconds: int | None) -> None:
    """Agree to this pace, and propose it if it is not the one proposed already."""
    with changing(match_id) as change:
        match, seat = change.match, _voter(change, player)
        timing = Timing.checked(match.rules, pace, seconds)
        if timing == clocks.timing_of(match):
            raise Invalid(_("The match already has that pace."))
        if (match.proposed_pace, match.proposed_seconds) != (timing.pace, timing.seconds):
            clocks.drop_proposal(change)
            match.proposed_pace, match.proposed_seconds = timing.pace, timing.seconds
        seat.agrees_to_pace = True


def keep_pace(match_id: str, player: Player | None) -> None:
    with changing(match_id) as change:
        _voter(change, player)
        clocks.drop_proposal(change)


def _voter(change: Change, player: Player | None) -> Seat:
    seat = change.seat_of(player)
    change.require(*RUNNING)
    if not seat.has_a_say:
        raise Forbidden(_("Only those still playing have a say in the pace."))
    return seat

"""What the notices of a match say. They hold only what a spectator could see."""

from collections.abc import Sequence

from games.core.i18n import Message, Text, lazy
from lobby.matches import outcomes
from lobby.matches.models import Match, Outcome, Reason, Seat
from lobby.notifications import blanks


def match_name(match: Match, seats: Sequence[Seat], own: Seat) -> Message:
    others = [seat.shown_name for seat in seats if seat.pk != own.pk]
    # Translators: It fills the blank {match} of a notice.
    return lazy("{game} with {names}", game=blanks.game_title(match.game), names=others)


def name_at(seat: Seat) -> Message:
    """For a caller that has not loaded the other seats."""
    return match_name(seat.match, list(seat.match.seats.select_related("player")), seat)


def timeout(name: Text, seat: Seat) -> Message:
    if seat.has_left:
        return lazy("Your time ran out in {match}, so you forfeited.", match=name)
    if seat.stand_in:
        return lazy(
            "Your time ran out in {match}. A bot holds your seat until you take it back.",
            match=name,
        )
    return lazy("Your time ran out in {match}, so a bot took that turn for you.", match=name)


def ending(name: Text, own: Seat) -> Message:
    match = own.match
    if own.reason == Reason.DECLARED:
        why = [outcomes.explanation(own.reason)]
    else:
        why = outcomes.departures(match.seats.select_related("player"), own, match.timeout_forfeits)
    return blanks.joined(_outcome(name, own), *why)


def _outcome(name: Text, own: Seat) -> Message:
    if own.outcome == Outcome.NONE and own.reason == Reason.VOIDED:
        return lazy("{match} was voided.", match=name)
    if own.outcome == Outcome.NONE:
        return lazy("{match} was called off.", match=name)
    if own.outcome == Outcome.DRAWN:
        return lazy("{match} ended in a draw.", match=name)
    if own.outcome == Outcome.WON:
        return lazy("You won {match}.", match=name)
    if own.rank:
        return lazy("You came {place} in {match}.", place=blanks.ordinal(own.rank), match=name)
    return lazy("You lost {match}.", match=name)

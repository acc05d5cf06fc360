"""What an ending means for each seat. Pages, notices and ratings read what is set here."""

from collections.abc import Sequence

from lobby.matches.models import Ending, Outcome, Reason, Seat, StandIn


def decide(ending: Ending, seats: Sequence[Seat]) -> None:
    """Set each seat's `outcome` and `reason`. The places are set already."""
    is_abandoned = ending == Ending.ABORTED and _all_walked_away(seats)
    for seat in seats:
        if ending == Ending.VOIDED:
            seat.outcome, seat.reason = Outcome.NONE, Reason.VOIDED
        elif ending == Ending.DECLARED:
            seat.outcome, seat.reason = _by_place(seat, seats), Reason.DECLARED
        elif ending == Ending.ABORTED and not (is_abandoned and seat.player_id):
            seat.outcome, seat.reason = Outcome.NONE, Reason.CALLED_OFF
        elif seat.has_left or seat.stand_in:
            seat.outcome, seat.reason = Outcome.LOST, _why_gone(seat)
        else:
            seat.outcome, seat.reason = _by_place(seat, seats), Reason.PLAYED


def _all_walked_away(seats: Sequence[Seat]) -> bool:
    """Not so if anybody is still there, or would be but for the staff."""
    return all(seat.has_left or seat.stand_in == StandIn.ABSENT for seat in seats if seat.player_id)


def _why_gone(seat: Seat) -> str:
    if seat.has_left:
        return seat.reason or Reason.RESIGNED
    return Reason.ABSENT if seat.stand_in == StandIn.ABSENT else Reason.REPLACED


def _by_place(seat: Seat, seats: Sequence[Seat]) -> Outcome:
    if all(other.place == 1 for other in seats):
        return Outcome.DRAWN
    return Outcome.WON if seat.place == 1 else Outcome.LOST


def explanation(reason: str) -> str:
    """For the player in the seat, where the outcome does not speak for itself."""
    return _EXPLANATIONS.get(reason, "")


_EXPLANATIONS: dict[str, str] = {
    Reason.RESIGNED: "You resigned.",
    Reason.OUT_OF_TIME: "Your time ran out.",
    Reason.FORFEITED: "The staff made you forfeit.",
    Reason.ABSENT: "You left your seat to a bot.",
    Reason.REPLACED: "The staff gave your seat to a bot.",
    Reason.DECLARED: "The staff declared this result.",
}

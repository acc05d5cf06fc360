"""What an ending means for each seat. Pages, notices and ratings read what is set here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import structs

from games.core.i18n import Message, Text, _, lazy, nlazy
from lobby.matches.models import LEAVING, Ending, Outcome, Reason, Seat, StandIn
from lobby.matches.states import Chair, MatchState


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


def why_it_ended(match_state: MatchState, own: Chair | None) -> str:
    """For any viewer. Empty where everybody played to the end, so that the scores say it."""
    people = [chair for chair in match_state.chairs if chair.player_id]
    if match_state.ending == Ending.DECLARED:
        return str(explanation(Reason.DECLARED))
    if match_state.ending == Ending.VOIDED:
        return _("The staff struck out the result, so nobody won or lost.")
    if not match_state.has_started:
        return _("The table closed before the game began.")
    if match_state.called_off_by_players:
        silent = departures(match_state.chairs, own, timeout_forfeits=False)
        return " ".join([*map(str, silent), _("The players called it off, so nobody won or lost.")])
    if not match_state.has_outcomes:
        if match_state.is_arranged:  # Whoever arranged it may have ended it, and may yet count it.
            return _("It was ended early, and changes no rating.")
        if any(not chair.has_left and not chair.stand_in for chair in people):
            return _("The staff called it off, so nobody won or lost.")
        return _("The staff gave a seat to a bot, and no player was left. Nobody won or lost.")
    said = [str(it) for it in departures(match_state.chairs, own, match_state.timeout_forfeits)]
    if match_state.timeout_forfeits and any(it.reason in _LATE for it in people):
        said.append(_("At this table, one timeout loses."))
    if not match_state.result:
        said.append(_("No player stayed to the end."))
    for chair in people:
        if chair.taken_over_at is not None:
            said.append(_("{name} took over a seat during the match.", name=chair.shown_name))
    return " ".join(said)


def departures(
    chairs: Iterable[Chair | Seat], own: Chair | Seat | None, timeout_forfeits: bool
) -> list[Text]:
    """Who did not play to the end, and why."""
    others: defaultdict[str, list[Text]] = defaultdict(list)
    said: list[Text] = []
    for chair in chairs:
        reason = chair.reason
        if reason == Reason.ABSENT and timeout_forfeits:
            reason = Reason.OUT_OF_TIME  # All were late at once, and no bot ever played.
        if reason in LEAVING and chair == own:
            said.append(explanation(reason))
        elif reason in LEAVING:
            others[reason].append(chair.shown_name)
    return said + [
        structs.replace(_OF_OTHERS[why], blanks={"names": names, "count": len(names)})
        for why, names in others.items()
    ]


def explanation(reason: str) -> Text:
    """For the player in the seat, where the outcome does not speak for itself."""
    return _EXPLANATIONS.get(reason, "")


_EXPLANATIONS: dict[str, Message] = {
    Reason.RESIGNED: lazy("You resigned."),
    Reason.OUT_OF_TIME: lazy("Your time ran out."),
    Reason.FORFEITED: lazy("The staff made you forfeit."),
    Reason.ABSENT: lazy("You left your seat to a bot."),
    Reason.REPLACED: lazy("The staff gave your seat to a bot."),
    Reason.DECLARED: lazy("The staff declared this result."),
}
_OF_OTHERS: dict[str, Message] = {
    Reason.RESIGNED: nlazy("{names} resigned.", "{names} resigned."),
    Reason.OUT_OF_TIME: nlazy("{names} ran out of time.", "{names} ran out of time."),
    Reason.FORFEITED: nlazy("The staff made {names} forfeit.", "The staff made {names} forfeit."),
    Reason.ABSENT: nlazy(
        "{names} kept missing turns, and did not come back.",
        "{names} kept missing turns, and did not come back.",
    ),
    Reason.REPLACED: nlazy(
        "The staff had a bot play for {names}.", "The staff had a bot play for {names}."
    ),
}
_LATE = (Reason.OUT_OF_TIME, Reason.ABSENT)

"""Taking a move back, with the consent of the other players.

`Change` keeps the table as it stood before the latest run of moves that revealed nothing. An undo
plays on from there, so it costs the same however long the match is.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

import games
from games.core.events import Reveals
from games.core.i18n import Text, _, lazy, plazy
from games.core.vocabulary import Vocabulary
from lobby.accounts.models import Player
from lobby.matches import clocks, consent, log, states
from lobby.matches.change import Change, engine_call, time_left
from lobby.matches.log import Entry
from lobby.matches.models import MadeBy, Seat, Status
from lobby.matches.nights import Night
from lobby.matches.proposals import Kind, Proposal
from lobby.matches.states import Chair, MatchState
from lobby.matches.writing import changing
from lobby.refusals import Conflict, Stale

MOST_UNDONE = 2_000
"""Entries of a match's log that do not stand. Bots never tire of agreeing."""

_WORD = plazy("typed", "undo")
_VOCABULARY = Vocabulary([_WORD])
_TOO_OLD = lazy("That move was made too long ago.")
_REVEALED = {
    Reveals.OWN_CARD: lazy("Another player has shown a card since."),
    Reveals.SECRET: lazy("Something hidden has been seen since."),
    Reveals.CHANCE: lazy("Something has been shuffled or left to chance since."),
    Reveals.DRAW: lazy("A card has been drawn since."),
    Reveals.ROLL: lazy("The dice have been rolled since."),
}
_REVEALED_BY_ITSELF = {
    Reveals.SECRET: lazy("Your last move showed something hidden, so it stands."),
    Reveals.CHANCE: lazy("Your last move shuffled or left something to chance, so it stands."),
    Reveals.DRAW: lazy("A card has been drawn with your last move, so it stands."),
    Reveals.ROLL: lazy("The dice have been rolled with your last move, so it stands."),
}


class Target(NamedTuple):
    """The number of the move that a player may ask to undo, or else why there is none."""

    number: int = 0
    why_not: Text = ""


def is_typed(text: str) -> bool:
    return _VOCABULARY.to_english(text[:40]).strip("\ufeff \t\r\n").lower() == _WORD.text


def is_offered(match_state: MatchState) -> bool:
    """Whether this match has undo at all."""
    return not match_state.is_rated and match_state.rules.has_undo


def can_ask(match_state: MatchState, chair: Chair | None) -> bool:
    if chair is None or match_state.proposal:
        return False
    return bool(target(match_state, chair).number)


def request_in(match_state: MatchState) -> Proposal | None:
    proposal = match_state.proposal
    return proposal if proposal and proposal.kind == UNDO.name else None


def target(match_state: MatchState, chair: Chair) -> Target:
    """It makes no query, as pages ask at every move."""
    if why_not := _obstacle(match_state, chair):
        return Target(why_not=why_not)
    number, recent = chair.last_move, match_state.recent
    if number <= (chair.taken_over_at or 0):
        return Target(why_not=lazy("You have no move to undo."))
    if not recent or number < recent[0].number:
        return Target(why_not=_TOO_OLD)
    own, *later = recent[number - recent[0].number :]
    if own.reveals > Reveals.OWN_CARD:
        return Target(why_not=_REVEALED_BY_ITSELF[own.reveals])
    # What was seen stays seen, so the moves that were undone already count too.
    for entry in later:
        is_own = entry.seat == chair.number
        if match_state.chairs[entry.seat].has_left:
            return Target(why_not=lazy("A player has left the game since."))
        if is_own and entry.made_by == MadeBy.STAND_IN:
            return Target(why_not=lazy("A bot has moved for you since."))
        if entry.reveals > (Reveals.OWN_CARD if is_own else Reveals.NOTHING):
            return Target(why_not=_REVEALED[entry.reveals])
    if match_state.undo_after is None or number <= match_state.undo_after:
        return Target(why_not=_TOO_OLD)
    if too_often := consent.refusal(chair.times_declined(UNDO.name), chair.withdrawn):
        return Target(why_not=too_often)
    return Target(number)


def _obstacle(match_state: MatchState, chair: Chair) -> Text | None:
    if match_state.is_over:
        return lazy("The game is over.")
    if match_state.is_rated:
        return lazy("Moves cannot be undone in a rated match.")
    if match_state.status == Status.OPEN:
        return lazy("The game has not started yet.")
    if match_state.status == Status.PAUSED:
        return lazy("The match is paused.")
    if chair.has_left:
        return lazy("You have left this game.")
    if chair.is_knocked_out:
        return lazy("You have been knocked out, and keep your place.")
    if chair.stand_in or chair.timed_out:
        return lazy("A bot is playing your seat.")
    if match_state.game not in games.names() or not match_state.rules.has_undo:
        return lazy("Moves cannot be undone in this game.")
    if match_state.undone >= MOST_UNDONE:
        return lazy("No more moves can be undone in this match. That is the limit.")
    return None


def ask_or_answer(
    match_id: str, player: Player | None, seen_version: int, *, agrees: bool = True
) -> MatchState:
    """Answer the open request to undo, or else ask to undo the player's own last move."""
    with changing(match_id) as change:
        seat = change.seat_of(player)
        if seen_version != change.match.version:
            raise Stale(_("The game has moved on since you saw it. Look again before you undo."))
        before = states.state_of(change.match, change.seats)
        if request := request_in(before):
            consent.reply(change, seat, request.id, agrees=agrees)
        elif not agrees:
            raise Conflict(_("Nobody is asking to undo a move."))
        else:
            number, why_not = target(before, states.chair_of(seat))
            if why_not:
                raise Conflict(str(why_not))
            consent.ask(change, seat, UNDO, version=seen_version, move=number)
    return change.match_state


def _stands(change: Change, proposal: Proposal) -> bool:
    match = change.match
    is_unmoved = match.version == proposal.terms["version"] and match.status == Status.PLAYING
    return is_unmoved and not change.seats[proposal.seat].is_played_by_bot


def _carry_out(change: Change, proposal: Proposal) -> None:
    match, first = change.match, proposal.terms["move"]
    earlier = log.standing_moves(match.pk, after=match.undo_after or 0, up_to=first - 1)
    kept = list(earlier.values_list("seat", "text"))
    with engine_call():
        table = games.restore_json(match.undo_snapshot)
        for mover, text in kept:
            table.play(mover, text)
        must_act = table.must_act()

    recent = log.standing(log.decode(match.recent))
    cancelled = [entry for entry in recent if entry.number >= first]
    for seat in change.seats:
        if seat.index in must_act:
            _put_clock_back(change, seat, cancelled)
        else:
            seat.deadline = seat.time_left = None  # That turn never was, so it costs no reserve.
        if seat.last_move >= first:
            seat.last_move = _last_move_before(first, seat, recent)
    change.undo(change.seats[proposal.seat], first, table)


def _last_move_before(first: int, seat: Seat, recent: Sequence[Entry]) -> int:
    in_person = [it for it in recent if it.made_by == MadeBy.PLAYER and not it.by_order]
    own = [it.number for it in in_person if it.seat == seat.index]
    return max((number for number in own if number < first), default=0)


def _put_clock_back(change: Change, seat: Seat, cancelled: Sequence[Entry]) -> None:
    """A turn that had ended goes on with the time that it had. One that had not just goes on."""
    match = change.match
    clock = next((it.clock for it in cancelled if it.seat == seat.index), None)
    if clock is None or clock.turn_seconds != match.turn_seconds:
        return
    if seat.on_turn and not any(it.clock for it in cancelled if it.seat != seat.index):
        return
    # The reserve is the greater only if the seat has been given more time since.
    left = max(timedelta(seconds=clock.seconds_left), seat.reserve or timedelta())
    if (left_now := time_left(seat, change.now)) is not None:
        left = min(left, left_now)
    elif seat.player and clocks.timing_of(match).stops_at_night(match.asked_night_stop):
        seat.night = str(Night.of(seat.player))
    seat.deadline, seat.time_left = None, left


UNDO = Kind(
    "undo",
    question=lambda proposal, names: lazy(
        "Undo the last move by {name}?", name=names[proposal.seat]
    ),
    carry_out=_carry_out,
    stands=_stands,
    ends_with_a_move=True,
)

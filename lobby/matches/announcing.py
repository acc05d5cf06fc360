"""Tells open pages of a change."""

from lobby.live import broadcast
from lobby.matches import states
from lobby.matches.change import Change
from lobby.matches.models import Status

LOBBY_CHANGED: broadcast.Envelope = (broadcast.LOBBY, {"type": "lobby.changed"})
# The fields that decide where a match stands in its player's list.
_LISTED = {"on_turn", "has_offer", "stand_in", "has_left", "knocked_out_at", "player_id"}


def announce(change: Change) -> None:
    match = change.match
    message: dict[str, object] = {"type": "match.closed"}
    if change.seats or match.has_organiser:
        message = {"type": "match.changed", "match_state": states.pack(change.match_state)}
    envelopes: list[broadcast.Envelope] = [
        (broadcast.state_group(match.pk, is_seated=is_seated), message)
        for is_seated in (True, False)
    ]

    is_news = change.status_before == Status.OPEN or change.status_before != match.status
    if is_news and not match.is_private:
        envelopes.append(LOBBY_CHANGED)
    envelopes += [
        broadcast.hint(broadcast.player_group(seat.player_id), "matches", match.pk)
        for seat in (*change.seats, *change.unseated)
        if seat.player_id and (is_news or _LISTED & change.differences(seat).keys())
    ]
    broadcast.publish(*envelopes)

"""A player's move, made exactly once."""

import hashlib
import time

from django.conf import settings
from django.db import transaction

from games.core.i18n import _, nlazy
from games.core.limits import MAX_MOVE_LENGTH
from games.core.table import FORFEIT
from lobby import limits
from lobby.accounts.models import Player
from lobby.matches import states, storage, undo
from lobby.matches.models import OVER, MadeBy, Seat, Status
from lobby.matches.seeded import bots_go_first
from lobby.matches.states import MatchState
from lobby.matches.writing import changing
from lobby.metrics import MOVE_SECONDS
from lobby.refusals import Conflict, Forbidden, Invalid, Stale

TOO_MANY_MOVES = nlazy(
    "Slow down: the limit is {count} move a second.",
    "Slow down: the limit is {count} moves a second.",
)


def make_page_move(
    match_id: str, player: Player | None, text: str, seen_version: int
) -> MatchState:
    """The same move from the same position is one move, whether it came from a double click, a
    second tab, a resent message or a form posted again. `undo` is typed and sent as a move is."""
    if undo.is_typed(text):
        _spend_move(player)
        if not _is_the_games_own(match_id, player, text):
            return undo.ask_or_answer(match_id, player, seen_version)
    return make_move(match_id, player, text, seen_version, f"page:{seen_version}:{text}")


def make_move(
    match_id: str, player: Player | None, text: str, seen_version: int, key: str
) -> MatchState:
    """Checks in this order: seated, known key, stale, legal.

    A `key` that comes again gets success and no second move.
    """
    _spend_move(player)
    started = time.perf_counter()
    # A digest gives every key one size, and no character that a database would refuse.
    key = hashlib.blake2b(key.encode(errors="surrogatepass"), digest_size=16).hexdigest()
    with changing(match_id) as change:
        seat = change.seat_of(player)
        if storage.has_key(seat, key):
            return change.match_state
        english = change.match.rules.vocabulary.to_english(text[: MAX_MOVE_LENGTH + 1])
        is_forfeit = english.strip("\ufeff \t\r\n").lower() == FORFEIT
        if not is_forfeit and not seat.fresh_from <= seen_version <= change.match.version:
            raise Stale(_("The game has moved on since you saw it. Look again before you move."))
        if change.match.status in OVER:
            raise Invalid(_("The game is over."))
        change.require(Status.PLAYING)
        if not is_forfeit:
            _check_in_control(seat)
            if change.match.chosen_seed is not None and bots_go_first(change.table, seat.index):
                raise Conflict(_("With a chosen seed, the bots move first. Wait for them."))
        change.play(seat, text, MadeBy.PLAYER, key)
        seat.last_move = change.match.version
        seat.timeouts_in_a_row = 0
        transaction.on_commit(lambda: MOVE_SECONDS.observe(time.perf_counter() - started))
    return change.match_state


def _spend_move(player: Player | None) -> None:
    if player is None:
        raise Forbidden(_("You have no seat at this table."))
    limits.spend(TOO_MANY_MOVES, player.pk, settings.MOVES_A_SECOND)


def _is_the_games_own(match_id: str, player: Player | None, text: str) -> bool:
    """A game from another package may have a move of that name."""
    match_state = states.load(match_id)
    chair = match_state.chair_of(player.pk if player else None)
    return text.strip().lower() in match_state.legal_moves(chair)


def _check_in_control(seat: Seat) -> None:
    if seat.stand_in:
        raise Conflict(_("A bot is playing your seat."))
    if seat.timed_out:
        raise Conflict(_("Your time ran out, so a bot is finishing this turn."))

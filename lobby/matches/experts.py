"""Has an expert's move thought out in another process, in its share of the time."""

import logging
from concurrent.futures.process import BrokenProcessPool
from datetime import timedelta

from django.utils import timezone

import games
from lobby.matches import log, seeded, thinking
from lobby.matches.models import Match, Seat
from lobby.work import processes, queue
from lobby.work.tasks import Lane, Task

logger = logging.getLogger(__name__)

LONGEST_THOUGHT_SECONDS = 0.8
SHORTEST_THOUGHT_SECONDS = 0.02
"""With less, the expert plays its first candidate, for which it needs no history."""
LONGEST_WAIT = timedelta(seconds=1.5)
"""From the last move, the time that experts share when they have to queue."""

# These threads only wait for the processes.
EXPERTS = Lane(
    "experts", processes.FOREGROUND.size, timedelta(seconds=10), gives_way=True, is_fair=True
)
# A seeded expert cannot think less, so it must not be what the others queue behind.
SEEDED_EXPERTS = Lane("seeded", 1, timedelta(seconds=30), gives_way=True, is_fair=True)
THINK = Task("think", EXPERTS)
THINK_IN_FULL = Task("think_in_full", SEEDED_EXPERTS)


def searches(match: Match, seat: Seat) -> bool:
    """In a game that cannot imagine, the expert is a plain bot."""
    return seat.bot_level == "expert" and match.game in games.names() and match.rules.can_imagine


def start_thinking(match: Match) -> None:
    task = THINK if match.chosen_seed is None else THINK_IN_FULL
    task.schedule(match.pk, account=match.host_id)


def choose(match: Match, seat: Seat, table: games.Table, moves: list[str]) -> str:
    if len(moves) == 1:
        return moves[0]
    seed, view = seeded.seed_of_bot(match, table, seat.index), table.view(seat.index)
    seconds = seconds_for(match) if seed is None else None
    standing = log.standing_moves(match.pk, up_to=match.version) if seconds != 0 else None
    logged = [] if standing is None else list(standing.values_list("events", flat=True))
    question = thinking.Question(match.game, view, moves, logged, seed, seconds)
    pool = processes.FOREGROUND if seed is None else processes.BACKGROUND
    try:
        try:
            return pool.run(thinking.choose, question)
        except BrokenProcessPool:
            logger.warning("An expert's process has died, and is replaced.")
            return pool.run(thinking.choose, question)
    except Exception:
        logger.exception("The expert failed in match %s, so `strong` makes its move", match.pk)
        return games.bot(match.game, "strong", seed).choose(view, moves)


def seconds_for(match: Match) -> float:
    """Accounts that wait share the time alike, and each shares its part among its tables."""
    waiting = queue.waiting_by_account(EXPERTS)
    if not waiting:
        return LONGEST_THOUGHT_SECONDS
    waiting[match.host_id] += 1
    now = timezone.now()
    left = ((match.moved_at or now) + LONGEST_WAIT - now).total_seconds()
    share = left * EXPERTS.threads / len(waiting) / waiting[match.host_id]
    return min(share, LONGEST_THOUGHT_SECONDS) if share >= SHORTEST_THOUGHT_SECONDS else 0

"""The tournaments' kinds of due work. Each job does one short step, and schedules the next."""

from datetime import timedelta

from lobby.work.tasks import Lane, Task

# Lanes of their own, so that a round of 512 tables holds up no bot and no deadline.
ROUNDS = Lane("rounds", threads=1, lease=timedelta(seconds=10), gives_way=True)
PAIRING = Lane("pairing", threads=1, lease=timedelta(minutes=1))

START = Task("start_tournament", ROUNDS)
ADVANCE = Task("advance_tournament", ROUNDS)
ADVANCE_LARGE = Task("advance_large_tournament", PAIRING)
TEND_TABLE = Task("tend_tournament_table", ROUNDS)
FOLLOW_MATCH = Task("follow_tournament_match", ROUNDS)
FOLLOW_PLAYER = Task("follow_tournament_player", ROUNDS)
WATCH = Task("watch_tournament", ROUNDS, is_timer=True)
TELL = Task("tell_entrants", ROUNDS)

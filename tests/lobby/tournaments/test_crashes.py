"""A worker that dies at any write makes no round twice, and loses none."""

from collections import Counter
from datetime import timedelta
from itertools import count

import pytest
from django.db import connection
from django.utils import timezone

from lobby.matches.models import Match
from lobby.moderation.audit import Decision
from lobby.notifications.models import Notice
from lobby.tournaments import organising, pairing, rounds, rulings, states, tasks
from lobby.work import queue
from lobby.work.models import Job
from tests.lobby.tournaments.running import decide, field, organised, podium


class Killed(BaseException):
    """Nothing catches it, as nothing would run after a kill."""


def run_until_killed(job, writes):
    """True if it got to its end in so many writes."""
    counter = count()

    def dying(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and next(counter) == writes:
            raise Killed
        return execute(sql, *rest)

    try:
        with connection.execute_wrapper(dying):
            queue.run(job)
    except Killed:
        return False
    return True


def work_with_kills(killed):
    """Each job is killed at its first write, then at its second, until it gets through."""
    while jobs := queue.claim(tasks.ROUNDS, 1):
        [job] = jobs
        for writes in count():
            is_still_due = Job.objects.filter(pk=job.pk, claim=job.claim).exists()
            if not is_still_due or run_until_killed(job, writes):
                break
            killed[job.kind] += 1


@pytest.mark.django_db(transaction=True)
def test_a_tournament_whose_every_job_is_killed_at_every_write_ends_as_it_should(ada, time_machine):
    start = timezone.now() + timedelta(hours=1)
    cup = organised(ada, field(3), format="knockout", starts_at=start)
    time_machine.move_to(start)
    killed = Counter()
    work_with_kills(killed)
    rulings.end_round(Decision(ada, "Late"), cup)
    work_with_kills(killed)
    decide(states.load(cup).rounds[1].tables[0].match_id)
    work_with_kills(killed)

    assert [len(it.tables) for it in states.load(cup).rounds] == [1, 1]
    assert Match.objects.count() == 2
    assert podium(cup) == {"P00": 1, "P01": 2, "P02": 3}
    told = Counter((it.player_id, it.text) for it in Notice.objects.filter(kind="tournament"))
    assert (len(told), set(told.values())) == (4 + 1 + 4, {1})
    jobs = (
        tasks.START,
        tasks.ADVANCE,
        tasks.TEND_TABLE,
        tasks.FOLLOW_MATCH,
        tasks.WATCH,
        tasks.TELL,
    )
    assert set(killed) == {it.kind for it in jobs}


def test_two_workers_that_pair_the_same_round_make_it_once(ada, monkeypatch):
    cup, pair, rivals = organised(ada, field(4)), pairing.next_round, [rounds.advance]
    organising.start(cup, ada)

    def pair_while_another_does(draw):
        if rivals:
            rivals.pop()(cup)
        return pair(draw)

    monkeypatch.setattr(pairing, "next_round", pair_while_another_does)
    monkeypatch.setattr(rounds, "PAIRINGS_TRIED", 1)
    rounds.advance(cup)
    queue.run_due()
    assert (len(states.load(cup).rounds), Match.objects.count()) == (1, 2)

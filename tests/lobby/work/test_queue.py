from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from lobby.work import queue, tasks
from lobby.work.models import Job

CHORE = tasks.Task("chore")


@pytest.fixture
def done(monkeypatch):
    """The subjects of the chores run. One called "bad" always fails."""
    subjects = []

    def handler(subject):
        subjects.append(subject)
        if subject == "bad":
            raise RuntimeError
        if subject == "again":
            CHORE.schedule(subject, timezone.now() + timedelta(hours=1))

    monkeypatch.setitem(tasks.handlers, CHORE.kind, (CHORE, handler))
    return subjects


def test_a_job_runs_once_at_the_time_last_set(done, wait):
    CHORE.schedule("a", timezone.now() + timedelta(minutes=1))
    CHORE.schedule("a", timezone.now() + timedelta(minutes=5))
    wait(minutes=4)
    assert done == []
    wait(minutes=1)
    wait(days=1)
    assert done == ["a"]


def test_work_goes_with_the_transaction_that_caused_it(done):
    with transaction.atomic():
        CHORE.schedule("a")
        transaction.set_rollback(True)
    assert queue.run_due() == 0


def test_a_failing_job_backs_off_and_holds_up_no_other(done, wait):
    CHORE.schedule("bad")
    CHORE.schedule("good")
    for _ in range(16):
        wait(seconds=1)
    assert (done.count("good"), done.count("bad")) == (1, 5)


def test_a_job_whose_worker_died_is_taken_up_again(done, wait):
    CHORE.schedule("a")
    queue.claim(tasks.PLAY, 1)
    wait(seconds=9)
    assert done == []
    wait(seconds=1)
    assert done == ["a"]


def test_a_job_scheduled_anew_while_it_runs_is_kept(done):
    CHORE.schedule("again")
    queue.run_due()
    assert Job.objects.get().subject == "again"

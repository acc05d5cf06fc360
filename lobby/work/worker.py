"""Hands due jobs to each lane's threads."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor

from django.utils import timezone

from lobby.connections import lasting_connection
from lobby.work import queue
from lobby.work.models import Job
from lobby.work.tasks import Lane

logger = logging.getLogger(__name__)

# Work added by this process wakes the worker at once. This is for what other processes add.
POLL_SECONDS = 1.0
SHORTEST_SLEEP = 0.005


class Worker:
    def __init__(self) -> None:
        self._is_stopping = False
        # Each lane is watched apart, so that a busy one does not have the others read again.
        self._watchers = {
            lane: threading.Thread(target=self._watch, args=[lane], name="worker", daemon=True)
            for lane in queue.lanes()
        }

    def start(self) -> None:
        for watcher in self._watchers.values():
            watcher.start()

    def take_no_more(self) -> None:
        self._is_stopping = True
        for lane in self._watchers:
            lane.has_news.set()

    def stop(self) -> None:
        """Returns when the jobs in hand are done."""
        self.take_no_more()
        for watcher in self._watchers.values():
            if watcher.is_alive():
                watcher.join()

    def _watch(self, lane: Lane) -> None:
        running: set[Future[None]] = set()
        with ThreadPoolExecutor(lane.threads, lane.name) as pool:
            while not self._is_stopping:
                lane.has_news.clear()
                try:
                    with lasting_connection():
                        sleep = min(POLL_SECONDS, _fill(lane, pool, running))
                except Exception:
                    logger.exception("Due work cannot be read")
                    sleep = POLL_SECONDS
                lane.has_news.wait(max(sleep, SHORTEST_SLEEP))


def _fill(lane: Lane, pool: ThreadPoolExecutor, running: set[Future[None]]) -> float:
    """Start what is due and has a thread, and return the seconds until there may be more."""
    running -= {job for job in running if job.done()}
    free = lane.threads - len(running)
    if not free:
        return POLL_SECONDS
    lane.await_turn()
    if (due_at := queue.next_due(lane)) is None:
        return POLL_SECONDS
    wait = (due_at - timezone.now()).total_seconds()
    if wait <= 0:
        lane.await_turn()
        for job in queue.claim(lane, free):
            started = pool.submit(_run, job, lane)
            started.add_done_callback(lambda _: lane.has_news.set())
            running.add(started)
    return wait


def _run(job: Job, lane: Lane) -> None:
    lane.await_turn()
    with lasting_connection():
        queue.run(job)

"""The thread that hands due jobs to each lane's threads."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor

from django.utils import timezone

from lobby.connections import lasting_connection
from lobby.live.draining import drain
from lobby.work import queue
from lobby.work.models import Job
from lobby.work.tasks import Lane, work_was_added

logger = logging.getLogger(__name__)

# Work added by this process wakes the worker at once. This is for what other processes add.
POLL_SECONDS = 1.0
SHORTEST_SLEEP = 0.005


class Worker:
    def __init__(self) -> None:
        self._pools = {lane: ThreadPoolExecutor(lane.threads, lane.name) for lane in queue.lanes()}
        self._running: dict[Lane, list[Future[None]]] = {lane: [] for lane in self._pools}
        self._is_stopping = False
        self._thread = threading.Thread(target=self._loop, name="worker", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def take_no_more(self) -> None:
        self._is_stopping = True
        work_was_added.set()

    def stop(self) -> None:
        """Returns when the jobs in hand are done."""
        self.take_no_more()
        if self._thread.is_alive():
            self._thread.join()
        for pool in self._pools.values():
            pool.shutdown()

    def _loop(self) -> None:
        while not self._is_stopping:
            work_was_added.clear()
            try:
                with lasting_connection():
                    sleep = min(POLL_SECONDS, *map(self._fill, self._pools))
            except Exception:
                logger.exception("Due work cannot be read")
                sleep = POLL_SECONDS
            work_was_added.wait(max(sleep, SHORTEST_SLEEP))

    def _fill(self, lane: Lane) -> float:
        """Start what is due and has a thread, and return the seconds until there may be more."""
        running = self._running[lane] = [job for job in self._running[lane] if not job.done()]
        free = lane.threads - len(running)
        due_at = queue.next_due(lane) if free else None
        if due_at is None:
            return POLL_SECONDS
        wait = (due_at - timezone.now()).total_seconds()
        if wait <= 0:
            for job in queue.claim(lane, free):
                running.append(self._pools[lane].submit(_run, job, lane))
                running[-1].add_done_callback(lambda _: work_was_added.set())
        return wait


def _run(job: Job, lane: Lane) -> None:
    if lane.gives_way:
        drain.wait_for_a_lull()
    with lasting_connection():
        queue.run(job)

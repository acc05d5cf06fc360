"""Passwords and new guests are dealt with in turn, so that a rush of them slows no table.

Hashing a password takes a core for a good part of a second, and seating a guest competes with
moves for the interpreter and the write lock. Those who wait here take none of these.
"""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from threading import Lock, Semaphore
from weakref import WeakValueDictionary

from allauth.account.adapter import get_adapter
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.core.i18n import lazy
from lobby.connections import release_connection
from lobby.live.draining import drain
from lobby.refusals import Unavailable

Handler = Callable[[HttpRequest], HttpResponse]

LONGEST_WAIT_SECONDS = 50  # A proxy usually gives up at 60.
LONGEST_QUEUE = 100
SECONDS_BETWEEN_VISITORS = 0.25
BUSY = lazy("Too many people are coming in just now. Try again in a minute.")

_hashing_cores = Semaphore(max(1, (os.cpu_count() or 1) // 2))
_queues: WeakValueDictionary[tuple[str, bool], "Queue"] = WeakValueDictionary()
_adding_a_queue = Lock()


class Queue:
    """One address's passwords, or else its visitors' other forms, which may make guests."""

    def __init__(self, *, hashes: bool) -> None:
        self.hashes = hashes
        self.places = Semaphore(LONGEST_QUEUE)
        self.front = Semaphore()

    def wait(self, held: ExitStack) -> bool:
        """Whether the turn came in time. It lasts until `held` is closed."""
        give_up_at = time.monotonic() + LONGEST_WAIT_SECONDS

        def take(semaphore: Semaphore, *, until: float = 0) -> bool:
            if is_taken := semaphore.acquire(timeout=max(0, until - time.monotonic())):
                held.callback(semaphore.release)
            return is_taken

        if not take(self.places):
            return False
        if not take(self.front):
            if not take(self.front, until=give_up_at):
                return False
            if not self.hashes:  # The guest who was ahead is now loading their table.
                time.sleep(SECONDS_BETWEEN_VISITORS)
        # Only the front of each queue waits for a core, so no address keeps the others out.
        return not self.hashes or take(_hashing_cores, until=give_up_at)


def take_turns(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if (queue := _queue_for(request)) is None:
            return get_response(request)
        release_connection()
        with ExitStack() as held:
            if queue.wait(held):
                drain.wait_for_a_lull()
                return get_response(request)
        context = {"refusal": Unavailable(BUSY)}
        return render(request, "refused.html", context, status=Unavailable.status)

    return middleware


def _queue_for(request: HttpRequest) -> Queue | None:
    path = request.path_info
    if request.method != "POST" or path.startswith("/api/"):
        return None
    is_accounts_form = path.startswith(("/accounts/", "/admin/"))
    hashes = is_accounts_form and any("password" in field for field in request.POST)
    if request.session.session_key and not hashes:
        return None
    address = get_adapter().get_client_ip(request)
    with _adding_a_queue:
        return _queues.setdefault((address, hashes), Queue(hashes=hashes))

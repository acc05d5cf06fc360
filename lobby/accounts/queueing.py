"""Passwords and new guests are dealt with in turn, so that a crowd at the door slows no table.

Hashing a password takes a core for a good part of a second, and seating a guest competes with
moves for the interpreter and the write lock. Those who wait here take none of these.
"""

import os
from collections.abc import Callable
from contextlib import ExitStack
from threading import Lock, Semaphore
from time import monotonic
from weakref import WeakValueDictionary

from allauth.account.adapter import get_adapter
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lobby.connections import release_connection
from lobby.live.draining import drain
from lobby.refusals import Unavailable

Handler = Callable[[HttpRequest], HttpResponse]

LONGEST_WAIT_SECONDS = 50  # A proxy usually gives up at 60.
BUSY = "Too many people are coming in just now. Try again in a minute."

_hashing_cores = Semaphore(max(1, (os.cpu_count() or 1) // 2))
_queues: WeakValueDictionary[tuple[str, str], Semaphore] = WeakValueDictionary()
_adding_a_queue = Lock()


def take_turns(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        give_up_at = monotonic() + LONGEST_WAIT_SECONDS
        with ExitStack() as turns:
            for queue in _queues_for(request):
                release_connection()
                if not queue.acquire(timeout=max(0, give_up_at - monotonic())):
                    context = {"refusal": Unavailable(BUSY)}
                    return render(request, "refused.html", context, status=Unavailable.status)
                turns.callback(queue.release)
                drain.wait_for_a_lull()
            return get_response(request)

    return middleware


def _queues_for(request: HttpRequest) -> list[Semaphore]:
    path = request.path_info
    if request.method != "POST" or path.startswith("/api/"):
        return []
    if path.startswith(("/accounts/", "/admin/")) and any("password" in it for it in request.POST):
        # Only the first from each address waits for a core, so no address keeps the others out.
        return [_queue_of(request, "passwords"), _hashing_cores]
    return [] if request.session.session_key else [_queue_of(request, "visitors")]


def _queue_of(request: HttpRequest, kind: str) -> Semaphore:
    with _adding_a_queue:
        return _queues.setdefault((kind, get_adapter().get_client_ip(request)), Semaphore())

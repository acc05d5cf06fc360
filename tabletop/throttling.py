"""Keeps one visitor's requests from slowing everybody's moves.

Each request runs in a thread, and every busy thread takes turns with the one that makes a move.
So a visitor's requests wait in line, and an account's are counted.
"""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.utils.deprecation import MiddlewareMixin

from games.core.i18n import lazy
from lobby import limits
from lobby.accounts.sessions import player_of
from lobby.pages import refusal_page
from lobby.refusals import TooFast
from tabletop.cookies import FORMER_SESSION, Application
from tabletop.middleware import HEALTH_PATH, client_address

READS_AT_ONCE_FROM_AN_ADDRESS = 4
PAUSE_AFTER_REFUSAL_SECONDS = 0.03
PAGES_COUNTED_OVER_SECONDS = 10
TOO_MANY_PAGES = lazy(
    "Slow down: the limit is {count} pages in {seconds} s.", seconds=PAGES_COUNTED_OVER_SECONDS
)
VISITORS_AT_AN_ADDRESS = 3
"""Those with no account may be a whole club, so an address gets this many accounts' pages."""


def one_at_a_time(pages: Application) -> Application:
    """Lets a token or a session have one read and one write in hand. The rest wait here."""
    lines: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
        was_too_fast = False

        async def send_and_note(message: dict[str, Any]) -> None:
            nonlocal was_too_fast
            was_too_fast |= message.get("status") == TooFast.status
            await send(message)

        async with AsyncExitStack() as turns:
            for line, places in _lines_for(scope):
                await turns.enter_async_context(lines.setdefault(line, asyncio.Semaphore(places)))
            await pages(scope, receive, send_and_note)
            if was_too_fast:  # Refusals cost time too, and a client may ignore them.
                await asyncio.sleep(PAUSE_AFTER_REFUSAL_SECONDS)

    return application


def connecting_in_turn(sockets: Application) -> Application:
    """A page's new socket reads its match, in the thread that makes moves. So a visitor's are let
    in no faster than their pages are. The API counts its own."""
    lines: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
        if not scope["path"].startswith("/api/"):
            async with lines.setdefault(_lines_for(scope)[0], asyncio.Lock()):
                await asyncio.sleep(1 / max(settings.PAGES_A_SECOND, 1))
        await sockets(scope, receive, send)

    return application


def _lines_for(scope: dict[str, Any]) -> list[tuple[object, int]]:
    """Each line that the request waits in, and how many it serves at once."""
    if "method" in scope and scope["path"] == HEALTH_PATH:
        return []

    def header(name: bytes) -> str:
        return b",".join(value for it, value in scope["headers"] if it == name).decode("latin-1")

    cookies = parse_cookie(header(b"cookie"))
    session = cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(FORMER_SESSION)
    # A proxy may ask all for one password, so only the API's header tells visitors apart.
    caller = header(b"authorization") if scope["path"].startswith("/api/") else session
    if scope.get("method", "GET") not in ("GET", "HEAD"):
        return [(("write", caller), 1)] if caller else []
    peer, *_ = scope.get("client") or [""]  # A Unix socket has none.
    address = client_address(peer, header(b"x-forwarded-for"))
    return [(("read", caller or address), 1), (address, READS_AT_ONCE_FROM_AN_ADDRESS)]


class PageLimit(MiddlewareMixin):
    """Moves and the API have limits of their own."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *_: Any
    ) -> HttpResponse | None:
        route = getattr(request.resolver_match, "view_name", "")
        if request.path_info.startswith("/api/") or (route, request.method) == ("move", "POST"):
            return None
        limit = settings.PAGES_A_SECOND * PAGES_COUNTED_OVER_SECONDS
        try:
            if player := player_of(request):
                limits.spend(TOO_MANY_PAGES, player.pk, limit, PAGES_COUNTED_OVER_SECONDS)
            else:
                address, limit = request.META["REMOTE_ADDR"], limit * VISITORS_AT_AN_ADDRESS
                limits.spend(TOO_MANY_PAGES, address, limit, PAGES_COUNTED_OVER_SECONDS)
        except TooFast as refusal:
            return refusal_page(request, refusal)
        return None

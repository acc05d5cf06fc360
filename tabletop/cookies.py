"""Cookies with names of this site's own.

A browser sends a host's cookies to all of its ports, so under Django's usual names any two sites
on one machine would overwrite each other's.
"""

import hmac
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.contrib.messages.storage import cookie, fallback, session
from django.http import HttpRequest, HttpResponse, parse_cookie

Handler = Callable[[HttpRequest], HttpResponse]
Application = Callable[[Any, Any, Any], Awaitable[None]]

# Tabletop 0.1 set these. They are read but never written, since they may now be another site's.
FORMER_SESSION, FORMER_CSRF = "sessionid", "csrftoken"


def prefix(secret_key: str) -> str:
    """From the key, which stays the same when the site moves to another port or machine."""
    return f"tabletop_{hmac.digest(secret_key.encode(), b'cookie names', 'sha256')[:4].hex()}"


class MessageCookie(cookie.CookieStorage):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.cookie_name = settings.MESSAGE_COOKIE_NAME


class MessageStorage(fallback.FallbackStorage):
    storage_classes = (MessageCookie, session.SessionStorage)


def former_cookies(get_response: Handler) -> Handler:
    """Keeps a browser's session, and its open pages' forms, from before the names changed."""

    def middleware(request: HttpRequest) -> HttpResponse:
        cookies = request.COOKIES
        if FORMER_CSRF in cookies:
            cookies.setdefault(settings.CSRF_COOKIE_NAME, cookies[FORMER_CSRF])
        if FORMER_SESSION in cookies and settings.SESSION_COOKIE_NAME not in cookies:
            former = type(request.session)(cookies[FORMER_SESSION])
            if former.keys():
                former.modified = True  # So that Django sends it back, under the new name.
                request.session = former
        return get_response(request)

    return middleware


def with_former_session(sockets: Application) -> Application:
    """A page that was open during the upgrade reconnects before it has made any request."""

    async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = [
            (name, _with_session(value) if name == b"cookie" else value)
            for name, value in scope["headers"]
        ]
        await sockets({**scope, "headers": headers}, receive, send)

    return application


def _with_session(header: bytes) -> bytes:
    cookies = parse_cookie(header.decode("latin-1"))
    key = cookies.get(FORMER_SESSION, "")
    if settings.SESSION_COOKIE_NAME in cookies or not (key.isascii() and key.isalnum()):
        return header
    return header + f"; {settings.SESSION_COOKIE_NAME}={key}".encode()

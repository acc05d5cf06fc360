"""What every request meets before any app does."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from lobby.work import heartbeat
from lobby.work.models import Heartbeat

Handler = Callable[[HttpRequest], HttpResponse]

HEALTH_PATH = "/healthz"
LEAST_FREE_BYTES = 5_000_000
CONTENT_POLICY = (
    "default-src 'self'; connect-src 'self' {socket}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def health_check(get_response: Handler) -> Handler:
    """Answers before the host is checked, since probes call a server by its inner address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != HEALTH_PATH:
            return get_response(request)
        fault = _storage_fault()
        return HttpResponse(f"{fault or 'ok'}\n", "text/plain", status=503 if fault else 200)

    return middleware


def _storage_fault() -> str | None:
    """The heartbeat shows whether writes work, so that a probe need not take the write lock."""
    is_local = connection.vendor == "sqlite"
    if is_local and shutil.disk_usage(settings.DATA_FOLDER).free < LEAST_FREE_BYTES:
        return "The disk is full."
    try:
        if not heartbeat.site_is_up() and Heartbeat.objects.exists():
            return "The database cannot be written to."
    except DatabaseError:
        return "The database does not answer."
    return None


def behind_proxies(get_response: Handler) -> Handler:
    """Gives a request the visitor's address and scheme, in place of the nearest proxy's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        meta = request.META
        forwarded = meta.get("HTTP_X_FORWARDED_FOR", "")
        meta["REMOTE_ADDR"] = client_address(meta.get("REMOTE_ADDR", ""), forwarded)
        if isinstance(request, ASGIRequest) and settings.PUBLIC_URL.startswith("https:"):
            request.scope = {**request.scope, "scheme": "https"}
            if not _knows_visitors_scheme(request):
                meta.pop("HTTP_X_FORWARDED_PROTO", None)
        return get_response(request)

    return middleware


def client_address(peer: str, forwarded: str) -> str:
    """A list that is shorter than the chain of proxies was written by them alone."""
    if proxies := settings.PROXIES or int(settings.EXPECTS_LOCAL_PROXY and _is_local(peer)):
        given = forwarded.split(",")[-proxies:][0].strip()
        for address in (given, split_domain_port(given)[0].strip("[]")):  # Some add a port.
            with suppress(ValueError):
                return str(ip_address(address))
    return peer


def _is_local(peer: str) -> bool:
    """Whoever reaches the server's port from the internet is no proxy of ours."""
    with suppress(ValueError):
        return not ip_address(peer.removeprefix("::ffff:")).is_global
    return not peer  # A Unix socket.


def _knows_visitors_scheme(request: HttpRequest) -> bool:
    """An inner proxy reports its own plain hop, and a redirect to https would then never end."""
    schemes = request.META.get("HTTP_X_FORWARDED_PROTO", "").split(",")
    addresses = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    is_from_outermost = len(schemes) >= max(settings.PROXIES, len(addresses))
    # Browsers send this header only over TLS.
    return is_from_outermost and "HTTP_SEC_FETCH_MODE" not in request.META


def page_policy(get_response: Handler) -> Handler:
    """Allow no inline or foreign script or style, and let no cache keep a hand of cards."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # Named outright because older Safari does not take 'self' to cover sockets.
        origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
        policy = CONTENT_POLICY.format(socket=origin.replace("http", "ws", 1))
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", policy)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware

"""What every request meets before any app does."""

from collections.abc import Callable

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_POLICY = (
    "default-src 'self'; connect-src 'self' {socket}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def health_check(get_response: Handler) -> Handler:
    """Answers before the host is checked, since probes call a server by its inner address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return get_response(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
        except DatabaseError:
            return HttpResponse("The database does not answer.\n", "text/plain", status=503)
        return HttpResponse("ok\n", "text/plain")

    return middleware


def public_scheme(get_response: Handler) -> Handler:
    """Behind an https address a request came by TLS, unless a trusted proxy says otherwise."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if isinstance(request, ASGIRequest) and settings.PUBLIC_URL.startswith("https:"):
            request.scope = {**request.scope, "scheme": "https"}
        return get_response(request)

    return middleware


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

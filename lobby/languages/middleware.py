"""The language that a request itself asks for. `lobby.accounts.language` adds a player's choice."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from games.core.catalogues import ENGLISH
from lobby.languages import active

Respond = Callable[[HttpRequest], HttpResponse]


def in_browsers_language(get_response: Respond) -> Respond:
    """It reads no session, so it can stand outside all that may refuse a request."""

    def respond(request: HttpRequest) -> HttpResponse:
        if is_for_api(request):
            language = in_header(request) or ENGLISH
        else:
            language = active.offered(in_cookie(request) or in_header(request))
        with active.override(language):
            response = get_response(request)
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return respond


def in_header(request: HttpRequest) -> str | None:
    return active.asked_for(request.headers.get("Accept-Language", ""))


def in_cookie(request: HttpRequest) -> str | None:
    code = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    return code if code in active.available() else None


def is_for_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers

from games.core.catalogues import ENGLISH
from lobby.languages import active

Respond = Callable[[HttpRequest], HttpResponse]


def in_readers_language(get_response: Respond) -> Respond:
    def respond(request: HttpRequest) -> HttpResponse:
        with active.override(_language_of(request)):
            response = get_response(request)
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return respond


def _language_of(request: HttpRequest) -> str:
    asked = active.asked_for(request.headers.get("Accept-Language", ""))
    if request.path_info.startswith("/api/v1/"):
        return asked or ENGLISH
    return active.offered(asked)

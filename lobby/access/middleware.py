"""Keeps visitors and guests out of a site that is for members only."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.utils.deprecation import MiddlewareMixin

from lobby.access import admission
from lobby.pages import is_partial, way_back

API = "/api/"
# Browsers, mail programs and Prometheus ask for these without a session.
OPEN_ROUTES = {"manifest", "service_worker", "unsubscribe", "metrics"}


class MembersOnlyMiddleware(MiddlewareMixin):
    """Lets through the API, which asks for a token, and views marked `login_not_required`."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *_: Any
    ) -> HttpResponse | None:
        if request.path_info.startswith(API) or not admission.is_outsider(request):
            return None
        vars(request)["is_outsider"] = True  # Their pages do without the lobby's socket.
        if _is_public(request, view) or _is_admitted(request):
            return None
        if is_partial(request):
            return HttpResponseForbidden(str(admission.MEMBERS_ONLY), "text/plain; charset=utf-8")
        here = request.get_full_path() if request.method == "GET" else way_back(request)
        return redirect_to_login(here or "/")


def _is_public(request: HttpRequest, view: Callable[..., Any]) -> bool:
    route = getattr(request.resolver_match, "view_name", "")
    return route in OPEN_ROUTES or not getattr(view, "login_required", True)


def _is_admitted(request: HttpRequest) -> bool:
    if not admission.site_settings().codes_admit_guests:
        return False
    return any(answer for _, answer in admission.guest_at_door.send(None, request=request))

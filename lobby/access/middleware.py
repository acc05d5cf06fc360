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
        is_public = (
            request.path_info.startswith(API)
            or not getattr(view, "login_required", True)
            or getattr(request.resolver_match, "view_name", "") in OPEN_ROUTES
        )
        if is_public or request.user.is_authenticated:
            return None
        if not admission.site_settings().is_members_only:
            return None
        if is_partial(request):
            return HttpResponseForbidden(str(admission.MEMBERS_ONLY), "text/plain; charset=utf-8")
        here = request.get_full_path() if request.method == "GET" else way_back(request)
        return redirect_to_login(here or "/")

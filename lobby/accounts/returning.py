"""Brings a person back from signing in or up to where they were, with the form they had filled in.

static/js/drafts.js keeps what was typed and not yet sent.
"""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import urlencode
from django.views import csrf

from games.core.i18n import lazy
from lobby.access import admission
from lobby.pages import is_partial, refusal_page, way_back
from lobby.refusals import Forbidden

SIGN_IN_PAGES = ("account_login", "account_signup")
SIGNED_OUT = lazy("You are no longer signed in. Sign in, and then try again.")
EXPIRED = lazy(
    "You have signed in or out since that form was opened, so it was not sent. Try it again."
)


class ReturnMiddleware(MiddlewareMixin):
    """Gives every way to sign in, sign up or reset a password a `next`, so that no link has to."""

    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        if request.method != "GET" or "next" in request.GET or not _leads_back(request.path):
            return None
        if (origin := _origin_of_visit(request)) in ("", "/"):
            return None
        return redirect(f"{request.path}?{urlencode({**request.GET.dict(), 'next': origin})}")

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        _spare_a_newer_cookie(request)
        if request.method != "POST" or response.status_code != 302:
            return response
        # `login_required` would come back to the form's action, which is often no page.
        to = urlsplit(response["Location"])
        if not _is_sign_in(to.path) or QueryDict(to.query).get("next") != request.get_full_path():
            return response
        if is_partial(request):
            return refusal_page(request, Forbidden(SIGNED_OUT))
        back = way_back(request)
        return redirect_to_login(_local(back), to.path) if back else response


def to_signup(request: HttpRequest, fields: Iterable[str]) -> HttpResponse:
    """Afterwards this page is asked for again, with these fields of the form in its query."""
    query = urlencode({name: request.POST.get(name, "") for name in fields})
    page = "account_signup" if admission.may_sign_up(request) else "account_login"
    return redirect_to_login(f"{request.path}?{query}".rstrip("?"), page)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in changes the token. A form of ours with the old one is offered for sending anew.

    Only a browser sets Origin, so no other site can have its own fields offered here.
    """
    ours = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    if request.headers.get("Origin") != ours or settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return csrf.csrf_failure(request, reason)
    if is_partial(request):
        return refusal_page(request, Forbidden(EXPIRED))
    back = way_back(request) or reverse("home")
    if request.FILES or any("password" in name for name in request.POST):  # No page may hold these.
        if not _is_sign_in(request.path):
            messages.error(request, str(EXPIRED))
        return redirect(back)
    posted = {"next": [back], **dict(request.POST.lists())}
    posted.pop("csrfmiddlewaretoken", None)
    return render(request, "accounts/send_again.html", {"posted": posted.items(), "back": back})


def _spare_a_newer_cookie(request: HttpRequest) -> None:
    """Django deletes a cookie whose session is gone. But if another tab has just signed in, this
    request left with the old cookie, and its answer would delete the new one."""
    if request.session.is_empty() and not request.session.modified:
        request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)


def _origin_of_visit(request: HttpRequest) -> str:
    """The page whose link was followed. An account page passes on where it would have led."""
    if not (back := way_back(request)):
        return ""
    page = urlsplit(back)
    if _is_sign_in(page.path) or page.path.startswith(reverse("account_reset_password")):
        return QueryDict(page.query).get("next", "")
    return _local(back)


def _local(address: str) -> str:
    return urlsplit(address)._replace(scheme="", netloc="").geturl()


def _leads_back(path: str) -> bool:
    return _is_sign_in(path) or path == reverse("account_reset_password")


def _is_sign_in(path: str) -> bool:
    return path.startswith("/accounts/") and path in map(reverse, SIGN_IN_PAGES)

"""How any page answers a refusal, and a form that has done its work."""

import logging

from django.contrib import messages
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.views import defaults

from games.core.i18n import _
from lobby.limits import form_limit_behind
from lobby.refusals import CannotStore, Malformed, NotFound, Refusal, TooFast, TooLarge
from lobby.typed import whole_number

logger = logging.getLogger(__name__)


def is_partial(request: HttpRequest) -> bool:
    """Whether a script is asking, and will keep the page that it is on."""
    return bool(getattr(request, "htmx", False))


def done(request: HttpRequest, to: str, *args: object) -> HttpResponse:
    """A script needs no answer, because the socket brings the change. A browser needs a page."""
    return HttpResponse(status=204) if is_partial(request) else redirect(to, *args)


def way_back(request: HttpRequest, field: str = "next") -> str:
    """The page of this site that the form names, or that it was sent from. Empty if neither."""
    address = request.POST.get(field) or request.headers.get("Referer", "")
    # `redirect` would take a bare word for the name of a view.
    is_address = address.startswith(("/", "http://", "https://")) and address.isprintable()
    is_ours = is_address and url_has_allowed_host_and_scheme(address, {request.get_host()})
    return address if is_ours else ""


def posted_number(request: HttpRequest, name: str) -> int:
    number = whole_number(request.POST.get(name, "").strip())
    if number is None:
        raise Malformed(
            _(
                "The form's {field} must be a whole number. Reload the page and try again.",
                field=name,
            )
        )
    return number


def posted_move(request: HttpRequest) -> str:
    """A form can build one move from several fields."""
    return " ".join(part for part in request.POST.getlist("move") if part)


class RefusalMiddleware(MiddlewareMixin):
    """Lets views raise a `Refusal` and leave the showing of it to this."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, OperationalError):
            logger.error("The database failed a page: %r", error)
            # Anything richer would need the session, and so the database.
            return HttpResponse(str(CannotStore()), "text/plain; charset=utf-8", status=503)
        if not isinstance(error, Refusal):
            return None
        if request.method == "POST" and not is_partial(request) and (back := way_back(request)):
            messages.error(request, str(error))
            return redirect("home" if isinstance(error, NotFound) else back)
        return refusal_page(request, error)


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if is_partial(request):
        response = HttpResponse(str(refusal), "text/plain; charset=utf-8", status=refusal.status)
    else:
        page = render_to_string("refused.html", {"refusal": refusal})
        response = HttpResponse(page, status=refusal.status)
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.retry_after
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """The site's `handler400`, which names the limit that a form has passed."""
    if why := form_limit_behind(exception):
        return refusal_page(request, TooLarge(why))
    return defaults.bad_request(request, exception)

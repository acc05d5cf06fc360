"""Gives every error of the API the same form."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation, TooManyFieldsSent
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from ninja.errors import HttpError, ValidationError

from games.core.i18n import _
from lobby import limits
from lobby.api import bodies, tokens
from lobby.refusals import (
    CannotStore,
    Invalid,
    Malformed,
    NotFound,
    Refusal,
    TooFast,
    TooLarge,
)

logger = logging.getLogger(__name__)


class Failed(Refusal):
    status = 500


def answer_error(request: HttpRequest, error: Any) -> HttpResponse:
    refusal = _as_refusal(error)
    response = JsonResponse({"detail": str(refusal)}, status=refusal.status)
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.retry_after
    if isinstance(refusal, tokens.Unauthorized):
        response["WWW-Authenticate"] = "Bearer"
    return response


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return answer_error(request, NotFound(_("There is no such route. See /api/v1/openapi.json.")))


def with_worded_405(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Ninja answers a wrong method in plain text, without asking any handler."""

    @wraps(view)
    def worded(request: HttpRequest, **parameters: str) -> HttpResponse:
        response = view(request, **parameters)
        if response.status_code != 405:
            return response
        allowed = response["Allow"]
        why = {"detail": _("This route takes only {methods}.", methods=allowed)}
        return JsonResponse(why, status=405, headers={"Allow": allowed})

    return csrf_exempt(worded)


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case HttpError(__cause__=Refusal() as refusal):  # Ninja wraps what a parser raises.
            return refusal
        case ValidationError():
            return Invalid(bodies.in_words(map(_unwrapped, error.errors)))
        case RequestDataTooBig():
            return TooLarge(
                _("A body can be at most {size} KiB.", size=limits.MAX_MESSAGE_BYTES // 1024)
            )
        case TooManyFieldsSent():
            return Malformed(limits.form_limit_behind(error))
        case HttpError() | SuspiciousOperation():
            return Malformed(_("That request cannot be read."))
    logger.error("An API call failed", exc_info=error)
    if isinstance(error, DatabaseError):
        return CannotStore()
    return Failed(_("That failed on our side."))


def _unwrapped(error: dict[str, Any]) -> dict[str, Any]:
    source, *path = error["loc"]
    return {**error, "loc": path[1:] if source == "body" else path[-1:]}

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path, re_path
from django.views.generic import RedirectView
from ninja import NinjaAPI, Swagger
from ninja.errors import HttpError, ValidationError

from lobby.api import (
    bodies,
    challenges,
    chat,
    errors,
    events,
    holidays,
    hosting,
    members,
    orders,
    ownership,
    players,
    requests,
    rooms,
    tokens,
    tournaments,
    views,
)
from lobby.api.openapi import API
from lobby.api.routes import router

# The site's own policy, but for the icons that Swagger UI keeps inside its style sheet.
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
INTRODUCTION = """\
Make a token in [your settings](/accounts/#programs), and send it as `Authorization: Bearer TOKEN`.
Every error is `{"detail": "why"}`.

The WebSocket `/api/v1/matches/{match_id}/stream` takes the same header. It sends the match on
connecting and after each change, and takes a move in the same form as the `moves` route.

The WebSocket `/api/v1/stream` tells of all that waits for your account. Each message has a `type`:
`started`, `turn`, `request` or `ended` with a `match`, `challenge` with a `challenge`, or `ready`.
Connect again with the last message's `since`, as `?since=`, to hear of what has ended meanwhile.
"""


class Reference(Swagger):
    """The page that describes the API, with nothing loaded from elsewhere."""

    template = "api/reference.html"
    # Deep linking puts a link inside each route's button, which confuses screen readers.
    default_settings = {**Swagger.default_settings, "deepLinking": False}

    def render_page(self, request: HttpRequest, api: NinjaAPI, **parameters: Any) -> HttpResponse:
        response = super().render_page(request, api, **parameters)
        response["Content-Security-Policy"] = POLICY
        return response


api = API(
    title="Tabletop API",
    version="1",
    description=INTRODUCTION,
    urls_namespace="api",
    docs=Reference(),
    auth=tokens.Bearer(is_read=True),
    parser=bodies.LimitedParser(),
    default_router=router,
)
api.add_router("/matches", hosting.router)
api.add_router("/rooms", rooms.router)
api.add_router("", members.router)
api.add_router("/tournaments", tournaments.router)
api.add_router("", requests.router)
api.add_router("", orders.router)
api.add_router("", events.router)
api.add_router("/challenges", challenges.router)
api.add_router("", chat.router)
api.add_router("/holidays", holidays.router)
api.add_router("", players.router)
api.add_router("", ownership.router)
for kind in (Exception, HttpError, ValidationError):
    api.add_exception_handler(kind, errors.answer_error)

_patterns, _app, _namespace = api.urls
for _pattern in _patterns:
    if _pattern.callback:
        _pattern.callback = errors.with_worded_405(
            api.refusing_unknown_parameters(_pattern.callback)
        )

urlpatterns = [
    path("accounts/tokens/", views.make_token, name="make_token"),
    path("accounts/tokens/revoke/", views.revoke_token, name="revoke_token"),
    path("accounts/bot/", views.mark_as_bot, name="mark_as_bot"),
    path("accounts/bot/owner/", views.name_owner, name="name_owner"),
    path("accounts/bot/own/", views.own_bot, name="own_bot"),
    re_path(r"^api/(?:v1/?)?$", RedirectView.as_view(pattern_name="api:openapi-view")),
    path("api/v1/", (_patterns, _app, _namespace)),
    re_path("^api/", errors.no_such_route),
]

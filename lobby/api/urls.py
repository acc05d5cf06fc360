from django.urls import path, re_path
from django.views.generic import RedirectView
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

from lobby.api import door, reference, views
from lobby.api.routes import router

api = NinjaAPI(
    title="Tabletop API",
    version="1",
    description=reference.INTRODUCTION,
    urls_namespace="api",
    docs=reference.Reference(),
    auth=door.Bearer(is_read=True),
    parser=door.LimitedParser(),
    default_router=router,
)
for kind in (Exception, HttpError, ValidationError):
    api.add_exception_handler(kind, door.answer_error)

_patterns, _app, _namespace = api.urls
for _pattern in _patterns:
    if _pattern.callback:
        _pattern.callback = door.with_worded_405(_pattern.callback)

urlpatterns = [
    path("accounts/tokens/", views.make_token, name="make_token"),
    path("accounts/tokens/revoke/", views.revoke_token, name="revoke_token"),
    path("accounts/bot/", views.mark_as_bot, name="mark_as_bot"),
    re_path(r"^api/(?:v1/?)?$", RedirectView.as_view(pattern_name="api:openapi-view")),
    path("api/v1/", (_patterns, _app, _namespace)),
    re_path("^api/", door.no_such_route),
]

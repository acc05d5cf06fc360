"""The page that describes the API, with nothing loaded from elsewhere."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI, Swagger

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
"""


class Reference(Swagger):
    template = "api/reference.html"
    # Deep linking puts a link inside each route's button, which confuses screen readers.
    default_settings = {**Swagger.default_settings, "deepLinking": False}

    def render_page(self, request: HttpRequest, api: NinjaAPI, **parameters: Any) -> HttpResponse:
        response = super().render_page(request, api, **parameters)
        response["Content-Security-Policy"] = POLICY
        return response

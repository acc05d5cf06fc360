"""What makes the site an app on a phone."""

from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.core.i18n import _, current_language
from lobby.access import branding
from lobby.languages import active
from lobby.languages.tags import language_tag

_ICONS = [("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable")]


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    """A browser asks with no cookie, so the page's link names the language."""
    asked = request.GET.get("language", current_language()).replace("-", "_")
    with active.override(active.offered(asked)):
        return JsonResponse(_manifest(), content_type="application/manifest+json")


def _manifest() -> dict[str, object]:
    brand = branding.current()
    return {
        "id": "/",
        "lang": language_tag(),
        "name": brand.name,
        "short_name": brand.name,
        "description": _("Board and card games, live or by turn."),
        "start_url": reverse("home"),
        "scope": "/",
        "display": "standalone",
        "theme_color": brand.palette.bar,
        "background_color": brand.palette.bar,
        "icons": [
            {
                "src": brand.icon(f"{name}-{size}"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in _ICONS
        ],
        "shortcuts": [{"name": _("Next turn"), "url": reverse("next_turn")}],
    }


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not with the static files: its address must never change, and sets its scope."""
    path = Path(str(finders.find("js/notifications/service-worker.js")))
    return HttpResponse(path.read_bytes(), "text/javascript; charset=utf-8")

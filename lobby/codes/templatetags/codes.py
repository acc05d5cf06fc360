from typing import Any

from django import template
from django.contrib.staticfiles import finders
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse

from games.core.words import listed
from lobby import links
from lobby.access import admission
from lobby.codes import models, recovery, spelling
from lobby.matches.models import Status
from lobby.matches.states import MatchState

register = template.Library()

register.simple_tag(models.code_for)
register.simple_tag(recovery.guests_at)
register.simple_tag(recovery.to_tell, name="recoveries_to_tell")


@register.inclusion_tag("codes/card.html")
def code_card(request: HttpRequest, code: str, path: str = "") -> dict[str, Any]:
    """A code, its QR code, and where to type it. It grows with the size of the text around it."""
    link = links.shareable(request, path or reverse("follow_code", args=[code]))
    return {
        "halves": spelling.halves(code),
        "qr": links.qr_code(link),
        "link": link,
        "where": links.shareable(request, reverse("enter_code")).partition("://")[2].rstrip("/"),
        "is_local": links.is_local(link),
    }


@register.inclusion_tag("codes/preview.html")
def link_preview(request: HttpRequest, match_state: MatchState) -> dict[str, Any]:
    """Whoever fetches a preview is a stranger, and may keep it. Only a public table says more
    than its game."""
    is_public = not match_state.is_private and not admission.site_settings().is_members_only
    own = f"games/{match_state.game}/cover.png"
    picture = static(own if finders.find(own) else "boards/cover.png")
    return {
        "game": match_state.rules.title,
        "picture": links.shareable(request, picture),
        "players": listed([it.shown_name for it in match_state.chairs]) if is_public else "",
        "is_open": match_state.status == Status.OPEN,
    }

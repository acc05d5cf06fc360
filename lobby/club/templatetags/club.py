from textwrap import shorten
from typing import Any

from django import template
from django.http import HttpRequest

from lobby.access import admission
from lobby.club import checklist, markdown
from lobby.club.models import Page

register = template.Library()

GLANCE = 80
"""The characters of a welcome that leave a phone's first screen to the games."""
MOST_AT_A_DESK, MOST_LINES_AT_A_DESK = 400, 6

register.simple_tag(checklist.gaps, name="setup_gaps")


@register.simple_tag
def club_pages(request: HttpRequest) -> list[Page]:
    pages = list(Page.objects.defer("text"))
    public = [page for page in pages if page.is_public]
    return pages if pages == public or not admission.is_outsider(request) else public


@register.inclusion_tag("club/welcome.html")
def welcome(text: str) -> dict[str, Any]:
    words, lines = markdown.plain(text), len(text.splitlines())
    return {
        "text": markdown.render(text),
        "glance": shorten(words, GLANCE, placeholder="…"),
        "folds_on_a_phone": len(words) > GLANCE or lines > 1,
        "folds_always": len(words) > MOST_AT_A_DESK or lines > MOST_LINES_AT_A_DESK,
    }

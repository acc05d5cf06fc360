from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.text import Truncator

from lobby.club import checklist, markdown
from lobby.club.models import Page
from lobby.club.views import reads_every_page

register = template.Library()

GLANCE = 100
"""The characters of a welcome that leave a phone's first screen to the games."""

register.simple_tag(checklist.gaps, name="setup_gaps")


@register.simple_tag
def club_pages(request: HttpRequest) -> list[Page]:
    pages = list(Page.objects.defer("text"))
    public = [page for page in pages if page.is_public]
    return pages if pages == public or reads_every_page(request) else public


@register.inclusion_tag("club/welcome.html")
def welcome(text: str) -> dict[str, Any]:
    words = markdown.plain(text)
    is_long = len(words) > GLANCE or "\n" in text
    glance = Truncator(words).chars(GLANCE - 20) if is_long else ""
    return {"text": markdown.render(text), "glance": glance}

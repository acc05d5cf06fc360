"""Lucide's icons, as `{% icon "name" %}` in pages and `icon("name")` in partials."""

from functools import cache

from django import template
from lucide.jinja import lucide
from markupsafe import Markup

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> Markup:
    """A decoration, hidden from screen readers: the words go beside it."""
    drawing = lucide(name, size=None, **{"class": "icon", "aria-hidden": "true"})
    return Markup(" ".join(drawing.split()))

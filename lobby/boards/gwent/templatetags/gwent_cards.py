"""Lets pages show cards with the table's own macros, and quote the engine's limits."""

from typing import Any, cast

from django import template
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.templatetags.static import static
from django.utils.html import format_html

from games.gwent import decks, state
from games.gwent.card_text import weather_text
from games.gwent.catalogue import card_set
from games.gwent.keywords import KEYWORDS
from lobby.boards.gwent.faces import Face, face_of

register = template.Library()


@register.simple_tag
def full_card(face: Face | str) -> str:
    """Of a face or a card's id."""
    return _macro("full_card", face_of(face) if isinstance(face, str) else face)


@register.simple_tag
def keywords(face: Face) -> str:
    return _macro("keywords", face)


@register.simple_tag
def emblem(key: str) -> str:
    sprite = static("games/gwent/emblems.svg")
    return format_html(
        '<svg class="sigil" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, key
    )


@register.simple_tag
def rule_facts() -> dict[str, Any]:
    cards = card_set()
    return {
        "decks": decks,
        "limits": state,
        "factions": cards.factions.values(),
        "keywords": KEYWORDS.values(),
        "weather": [(each, weather_text(each)) for each in cards.weather.values()],
    }


def _macro(name: str, face: Face) -> str:
    macros = cast(Jinja2, engines["jinja2"]).env.get_template("games/gwent/card.jinja").module
    drawn: str = getattr(macros, name)(face)
    return drawn

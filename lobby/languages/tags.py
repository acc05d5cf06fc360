"""What a page says of its language, and the others that it offers."""

from functools import cache

from babel import Locale
from django import template
from django.utils.html import json_script

from games.core import catalogues
from games.core.i18n import cache_by_language, current_language
from lobby.languages import active

register = template.Library()


@register.simple_tag
def language_tag() -> str:
    return current_language().replace("_", "-")


@register.simple_tag
def offered_languages() -> list[dict[str, object]]:
    return [
        {
            "code": code,
            "tag": code.replace("_", "-"),
            "name": _own_name(code),
            "is_current": code == current_language(),
        }
        for code in active.available()
    ]


@cache
def _own_name(code: str) -> str:
    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


@register.simple_tag(name="script_messages")
def show_script_messages() -> str:
    """For static/js/i18n.js."""
    return _script_messages()


@cache_by_language
def _script_messages() -> str:
    texts = catalogues.compiled(current_language()).in_scripts
    return json_script(texts, "script-messages") if texts else ""

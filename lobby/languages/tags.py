"""What a page's head says of its language."""

from django import template
from django.utils.html import json_script

from games.core import catalogues
from games.core.i18n import cache_by_language, current_language

register = template.Library()


@register.simple_tag
def language_tag() -> str:
    return current_language().replace("_", "-")


@register.simple_tag(name="script_messages")
def show_script_messages() -> str:
    """For static/js/i18n.js."""
    return _script_messages()


@cache_by_language
def _script_messages() -> str:
    catalogue = catalogues.merged(current_language())
    texts = {it.id: it.string for it in catalogue if it.context == catalogues.IN_SCRIPTS}
    return json_script(texts, "script-messages") if texts else ""

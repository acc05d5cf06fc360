from django import template
from django.conf import settings
from django.http import HttpRequest

from lobby.access.models import Sanction
from lobby.accounts import language, names, sessions

register = template.Library()

register.filter(names.initial)


@register.simple_tag
def csrf_cookie_name() -> str:
    return settings.CSRF_COOKIE_NAME


@register.simple_tag
def ban_behind(request: HttpRequest) -> Sanction | None:
    return sessions.ban_behind(request.session) if hasattr(request, "session") else None


@register.simple_tag
def chosen_language(request: HttpRequest) -> str | None:
    return language.chosen(request)

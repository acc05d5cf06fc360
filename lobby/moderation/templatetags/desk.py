"""What the admin's own templates need to become the desk."""

import re
from collections.abc import Iterator
from typing import Any

from django import template
from django.conf import settings
from django.contrib import admin
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import capfirst

from games.core.i18n import Text
from lobby.accounts.models import Player
from lobby.matches.models import Match, Status
from lobby.moderation import stored_names, stuck
from lobby.moderation.admin.matches import with_seats
from lobby.moderation.admin.spectating import title_of
from lobby.moderation.models import Outcome, Report

register = template.Library()

LAST = 100
SETTING_UP = range(5, LAST)
"""The positions of the operator's lists, which share one tab."""
ROWS_ON_THE_FRONT_PAGE = 20

register.filter("game_title", title_of)
register.filter("shown_name", stored_names.shown)


@register.filter
def shown_names(names: list[Text]) -> str:
    return ", ".join(map(stored_names.shown, names))


@register.filter
def labelled(cells: list[str], headers: list[dict[str, Any]]) -> Iterator[str]:
    """A phone shows no head row, so a bare number takes its column's name along."""
    for cell, header in zip(cells, headers, strict=True):
        if bare := re.fullmatch(r'<td class="([\w -]+)">([\d.,]+)</td>', cell):
            html = '<td class="{}" data-label="{}">{}</td>'
            yield format_html(html, bare[1], capfirst(header["text"]), bare[2])
        else:
            yield cell


@register.simple_tag
def desk_tabs(apps: list[dict[str, Any]], path: str) -> dict[str, Any]:
    """Every list that the viewer may open, with the desk's own first."""
    listed = [model for app in apps or () for model in app["models"] if model["admin_url"]]
    desks = [(it, admin.site.get_model_admin(it["model"])) for it in listed]
    desks.sort(key=lambda pair: getattr(pair[1], "position", LAST))
    daily: list[dict[str, Any]] = []
    site: list[dict[str, Any]] = []
    for it, desk in desks:
        row = site if getattr(desk, "position", LAST) in SETTING_UP else daily
        url = it["admin_url"]
        name = getattr(desk, "heading", it["name"])
        row.append({"name": name, "url": url, "is_current": url in path})
    return {"daily": daily, "site": site, "is_in_site": any(it["is_current"] for it in site)}


@register.filter
def in_full(path: str, request: HttpRequest) -> str:
    """A link to pass on to someone."""
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


@register.inclusion_tag("admin/desk/front.html")
def front_page(viewer: Player) -> dict[str, Any]:
    context: dict[str, Any] = {}
    if viewer.has_perm("moderation.view_report"):
        reports = Report.objects.shown_to(viewer).filter(outcome=Outcome.OPEN)
        context["reports"] = _first(reports.select_related("subject", "reporter").order_by("pk"))
    if viewer.has_perm("matches.view_match"):
        playing = Match.objects.filter(status=Status.PLAYING).order_by("-opened_at")
        context["stuck"] = _first(with_seats(stuck.stuck_matches()))
        context["playing"] = _first(with_seats(playing))
    return context


def _first(rows: QuerySet[Any]) -> Page[Any]:
    return Paginator(rows, ROWS_ON_THE_FRONT_PAGE).page(1)

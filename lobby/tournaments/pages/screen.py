"""A tournament for a TV. Nobody can scroll there, so long lists turn their own pages."""

import time
from typing import Any

from django.core.paginator import Paginator
from django.utils.safestring import SafeString

from lobby.tournaments.models import Format
from lobby.tournaments.pages import tabs
from lobby.tournaments.pages.report import Report

SECONDS_A_PAGE = 10
ENTRANTS_A_PAGE = 30
ROWS_A_PAGE = 10
NAMES_A_LINE = 2


def panels(report: Report) -> list[SafeString]:
    if report.podium:
        return [report.drawn(tabs.draw_podium), _panel(report, "standings")]
    if not report.rounds:
        return [_panel(report, "entrants")]
    is_knockout = report.tournament.format == Format.KNOCKOUT
    return [_panel(report, "tables"), _panel(report, "still_in" if is_knockout else "standings")]


def _panel(report: Report, kind: str) -> SafeString:
    pages = _paginator(report, kind).num_pages
    return report.drawn(_draw, kind, int(time.time() / SECONDS_A_PAGE) % pages + 1)


def _draw(report: Report, kind: str, number: int) -> SafeString:
    return tabs.render(f"screen/{kind}", report, page=_paginator(report, kind).page(number))


def _paginator(report: Report, kind: str) -> "Paginator[Any]":
    if kind == "entrants":
        return Paginator(report.rows, ENTRANTS_A_PAGE)
    if kind == "still_in":
        left = [row for row in report.rows if row.entrant.pk not in report.knocked_out]
        return Paginator(left, ROWS_A_PAGE)
    if kind == "standings":
        return Paginator(report.rows, ROWS_A_PAGE)
    last, lines = report.rounds[-1], -(-report.tournament.table_size // NAMES_A_LINE)
    items = [*((it, it.entrants) for it in last.tables), *((None, [it]) for it in last.byes)]
    return Paginator(items, max(ROWS_A_PAGE // lines, 1))

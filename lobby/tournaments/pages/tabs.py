"""The part of a tournament's page that is the same for all: one tab, and one page of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Page, Paginator
from django.utils.safestring import SafeString

from games.core.i18n import _, pgettext
from lobby.boards.jinja import render_partial
from lobby.tournaments import pairing
from lobby.tournaments.models import Format
from lobby.tournaments.pages import bracket, cross_table, scoring
from lobby.tournaments.pages.report import Report, Row, points_text
from lobby.typed import whole_number

ROWS_A_PAGE = 32
"""So a league is never paged."""
TABLES_A_PAGE = 24


class Tab(StrEnum):
    STANDINGS = "standings"
    TABLES = "tables"
    CROSS_TABLE = "cross-table"
    BRACKET = "bracket"


@dataclass(frozen=True)
class Choice:
    """What the address asks for. What it leaves out follows the tournament as that goes on."""

    tab: Tab = Tab.STANDINGS
    round: int | None = None
    page: int | None = None

    def link(self, **changes: Any) -> str:
        to = replace(replace(self, page=None), **changes)
        query = {"tab": to.tab, "round": to.round, "page": to.page}
        return f"?{urlencode({key: it for key, it in query.items() if it})}#tabs"


def offered(report: Report) -> dict[Tab, str]:
    """With their labels. The first is shown unless another is asked for."""
    if not report.rounds:
        return {Tab.STANDINGS: pgettext("tournament", "Entrants")}
    standings = {Tab.STANDINGS: pgettext("tournament", "Standings")}
    tables = {Tab.TABLES: pgettext("tournament", "Tables")}
    match report.tournament.format:
        case Format.KNOCKOUT:
            return {Tab.BRACKET: pgettext("tournament", "Bracket"), **tables, **standings}
        case Format.SERIES:
            return {**standings, Tab.TABLES: _("Matches")}
        case _:
            return {**standings, **tables, Tab.CROSS_TABLE: _("Cross-table")}


def chosen(report: Report, query: Mapping[str, Any], own: Row | None) -> Choice:
    """Within bounds, so that only so many different ones are ever drawn and kept."""
    tabs = list(offered(report))
    tab = next((it for it in tabs if it == query.get("tab")), tabs[0])
    round_ = whole_number(query.get("round", ""))
    has_round = tab in (Tab.TABLES, Tab.BRACKET) and round_ and round_ <= len(report.rounds)
    most_pages = len(report.rows) // bracket.BOXES_A_PAGE + 1
    choice, page = Choice(tab, round_ if has_round else None), whole_number(query.get("page", ""))
    if page is None and own and tab == Tab.BRACKET:
        shown = report.worked_out(bracket.columns_of)[_first_round(report, choice) - 1 :]
        page = bracket.page_with(shown, own.entrant.pk)
    return replace(choice, page=min(page or 1, most_pages))


def link_to(row: Row) -> str:
    return Choice().link(page=(row.number - 1) // ROWS_A_PAGE + 1)


def draw(report: Report, choice: Choice) -> SafeString:
    context = _CONTEXTS[choice.tab](report, choice)
    return render(
        f"tabs/{choice.tab.name.lower()}", report, choice=choice, tabs=offered(report), **context
    )


def render(template: str, report: Report, **context: Any) -> SafeString:
    return render_partial(
        f"tournaments/{template}.jinja",
        report=report,
        tournament=report.tournament,
        points=points_text,
        **context,
    )


def draw_podium(report: Report) -> SafeString:
    return render("podium", report) if report.podium else SafeString()


def marking(html: SafeString, own: Row | None) -> SafeString:
    """Lights up the viewer's own lines. No name can hold this text, as its quotes are escaped."""
    if own is None:
        return html
    mark = f'data-entrant="{own.entrant.pk}"'
    return SafeString(html.replace(mark, f"{mark} data-own"))


def _page(items: Sequence[Any], size: int, choice: Choice) -> "Page[Any]":
    return Paginator(items, size).get_page(choice.page)


def _standings(report: Report, choice: Choice) -> dict[str, Any]:
    kinds = pairing.TIE_BREAKS[report.state.draw.format]
    return {
        "page": _page(report.rows, ROWS_A_PAGE, choice),
        "tie_breaks": [scoring.TIE_BREAKS[kind] for kind in kinds],
    }


def _tables(report: Report, choice: Choice) -> dict[str, Any]:
    is_series = report.tournament.format == Format.SERIES
    rounds = report.rounds[::-1] if is_series else [report.rounds[(choice.round or 0) - 1]]
    tables = [(it.number, table) for it in rounds for table in it.tables]
    return {"page": _page(tables, TABLES_A_PAGE, choice), "round": None if is_series else rounds[0]}


def _cross_table(report: Report, choice: Choice) -> dict[str, Any]:
    by_opponent = cross_table.is_by_opponent(report)
    return {
        "page": _page(report.rows, ROWS_A_PAGE, choice),
        "by_opponent": by_opponent,
        "columns": range(1, len(report.rows if by_opponent else report.rounds) + 1),
        "cells": cross_table.results(report),
    }


def _first_round(report: Report, choice: Choice) -> int:
    """Of a bracket. Past rounds that are too tall for a page are left off."""
    too_tall = sum(len(it) > bracket.BOXES_A_PAGE for it in report.worked_out(bracket.columns_of))
    return choice.round or min(too_tall + 1, len(report.rounds))


def _bracket(report: Report, choice: Choice) -> dict[str, Any]:
    columns, first = report.worked_out(bracket.columns_of), _first_round(report, choice)
    shown = columns[first - 1 :]
    page = _page(range(bracket.page_count(shown)), 1, choice)
    return {
        "page": page,
        "first": first,
        "is_tall": bracket.page_count(columns) > 1,
        "final": len(columns) if len(columns[-1]) == 1 else 0,
        "columns": bracket.page_of(shown, page.number),
    }


_CONTEXTS = {
    Tab.STANDINGS: _standings,
    Tab.TABLES: _tables,
    Tab.CROSS_TABLE: _cross_table,
    Tab.BRACKET: _bracket,
}

"""A tournament's page, and its view for the big screen."""

from dataclasses import replace
from typing import Any

from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.core.i18n import _
from lobby import links
from lobby.access import admission, restrictions
from lobby.access.models import Penalty, Sanction
from lobby.accounts.sessions import player_of
from lobby.boards.registry import presenters
from lobby.pages import is_partial
from lobby.refusals import Forbidden
from lobby.tables.forms import setup_choices
from lobby.tournaments import entries, writing
from lobby.tournaments.models import Tournament
from lobby.tournaments.pages import access, prompt, scoring, tabs
from lobby.tournaments.pages import screen as big_screen
from lobby.tournaments.pages.report import report_of
from lobby.tournaments.pages.terms import terms_of
from lobby.tournaments.pages.tools import tools_for


@require_safe
def page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, player = writing.find(tournament_id), player_of(request)
    report = report_of(tournament)
    now = prompt.Prompt(report, player)
    choice = tabs.chosen(report, request.GET, now.own)
    mutes = Sanction.objects.filter(player=OuterRef("actor"), penalty=Penalty.MUTE).in_force()
    rulings = (
        tournament.rulings.select_related("actor", "player")
        .annotate(is_actor_muted=Exists(mutes))
        .order_by("-pk")
    )
    tools = list(tools_for(report, player))
    context = {
        "tournament": tournament,
        "report": report,
        "prompt": now,
        "podium": report.drawn(tabs.draw_podium),
        "tab": tabs.marking(report.drawn(tabs.draw, choice), now.own),
        "rulings": rulings,
        "tools": tools,
        "is_muted": bool(tools and player and restrictions.in_force(player.pk, Penalty.MUTE)),
        "admits_guests": player is None and now.may_join and _admits_guests(tournament),
        "presenter": presenters().get(tournament.game),
        **_setups(now),
    }
    if is_partial(request):
        return render(request, "tournaments/update.html", context)
    context |= {
        "terms": terms_of(tournament),
        "scoring": scoring.explained(tournament),
        "room": replace(access.chat_room(tournament), title=_("Chat")),
        "link": links.shareable(request, request.path),
    }
    return render(request, "tournaments/tournament.html", context)


@require_safe
def screen(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """It shows what a visitor sees, whoever opens it."""
    tournament = writing.find(tournament_id)
    report = report_of(tournament)
    context = {
        "tournament": tournament,
        "prompt": prompt.Prompt(report, None),
        "panels": big_screen.panels(report),
    }
    template = "screen/panels" if is_partial(request) else "screen/screen"
    return render(request, f"tournaments/{template}.html", context)


@require_safe
def call(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """For a table's page: the next table, if that is calling the viewer."""
    seat = prompt.wanted_seat(writing.find(tournament_id), player_of(request))
    return render(request, "tournaments/call.html", {"seat": seat})


def _admits_guests(tournament: Tournament) -> bool:
    try:
        admission.check_guests_may_play()
    except Forbidden:
        return False
    return not tournament.asked_rated


def _setups(now: prompt.Prompt) -> dict[str, Any]:
    """What one who joins can bring. An entrant can choose anew until the start, or if they must."""
    presenter = presenters().get(now.tournament.game)
    may_choose = now.may_join or now.may_return or (now.is_open and now.own)
    if not (presenter and presenter.setup_label and may_choose):
        return {}
    entrant = now.tournament.entrants.filter(player=now.player).first() if now.own else None
    if now.may_return and entrant and entries.has_legal_setup(now.tournament, entrant):
        return {}
    brought = entrant.setup if entrant else None
    own = [
        choice.key
        for choice in (presenter.setup_choices(now.player) if brought else ())
        if presenter.game.check_setup(choice.setup) == brought
    ]
    return {"setups": setup_choices(presenter, now.player), "own_setup": next(iter(own), "")}

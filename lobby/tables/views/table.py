"""The table page, and moves made by form."""

from datetime import timedelta

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST, require_safe

from games.core.i18n import _
from lobby import links
from lobby.access import admission
from lobby.accounts.models import Player
from lobby.accounts.sessions import player_of
from lobby.boards import regions
from lobby.boards.log_lines import Line, log_html
from lobby.boards.registry import presenters
from lobby.matches import log, ready_check, states
from lobby.matches.installed import NotInstalled
from lobby.matches.models import Seat
from lobby.matches.moves import make_page_move
from lobby.pages import done, is_partial, posted_move, posted_number
from lobby.tables import connected, updates
from lobby.tables.forms import setup_choices
from lobby.tables.page import TablePage

A_WHILE = timedelta(minutes=2)
GUEST_IS_WARNED = "guest_is_warned"


@require_safe
def table(request: HttpRequest, match_id: str) -> HttpResponse:
    if is_partial(request):
        return polled_update(request, _page(request, match_id))
    page = _page(request, match_id, get_token(request))
    match_state = page.match_state
    if page.chair and page.chair.is_guest and page.is_in_game:
        _warn_guest(request)
    lines = page.log_lines(updates.entries_since(match_state, -1))
    context = {
        # Other apps fill slots in this page, boards too, so nothing here may hold a secret.
        "match_state": msgspec.structs.replace(
            match_state, snapshot=msgspec.Raw("null"), recent=[]
        ),
        "stage": {
            "chair": page.chair,
            "is_own_turn": page.is_own_turn,
            "is_waiting": not (match_state.is_over or page.may_move),
        },
        "presenter": page.presenter,
        "besides": match_state.id,
        "regions": {key: SafeString(it) for key, it in regions.render(page.regions).items()},
        "log_html": SafeString(log_html(lines)),
        "missed": _missed(page, lines),
        "scenery": page.scenery(),
        "release": updates.release(),
        "link": links.shareable(request, request.path),
        "invitation": links.shareable(request, _invitation(request, match_state)),
        **_setups(page, player_of(request)),
    }
    return render(request, "tables/table.html", context)


def _warn_guest(request: HttpRequest) -> None:
    """Once, since a phone has no room to keep it in sight."""
    if not request.session.get(GUEST_IS_WARNED):
        request.session[GUEST_IS_WARNED] = True
        messages.info(request, _("You play as a guest, so your seat lives in this browser alone."))


def polled_update(request: HttpRequest, page: TablePage) -> HttpResponse:
    """For a page whose socket is down."""
    shown = updates.Shown.read(request.GET)
    if shown.revision >= page.match_state.revision:
        return HttpResponse(status=204)
    update = updates.update_for(shown, page, updates.entries_since(page.match_state, shown.version))
    return HttpResponse(msgspec.json.encode(update), "application/json")


@require_POST
def move(request: HttpRequest, match_id: str) -> HttpResponse:
    text = posted_move(request)
    if text.strip() == "?":
        return redirect("legal_moves", match_id)
    version = posted_number(request, "version")
    make_page_move(match_id, player_of(request), text, version)
    return done(request, "table", match_id)


@require_safe
def legal_moves(request: HttpRequest, match_id: str) -> HttpResponse:
    page = _page(request, match_id)
    template = "tables/legal_moves.html" if is_partial(request) else "tables/legal_moves_page.html"
    legal = page.sight.legal_moves if page.sight else []
    moves = [(move, page.presenter.game.as_typed(move)) for move in legal]
    return render(request, template, {"match_state": page.match_state, "moves": moves})


@require_safe
def calling(request: HttpRequest) -> HttpResponse:
    """The banner with which a live table calls a player who is on another page."""
    player, besides = player_of(request), request.GET.get("besides", "")
    tables = [it for it in ready_check.calling(player) if it.pk != besides] if player else []
    return render(request, "tables/slots/banner.html", {"calling": tables, "besides": besides})


@require_safe
def closed(request: HttpRequest) -> HttpResponse:
    """Where a table's page goes when its last player has left."""
    messages.info(request, _("The table has closed."))
    return redirect("home")


def installed_match(match_id: str) -> states.MatchState:
    match_state = states.load(match_id)
    if match_state.game not in presenters():
        raise NotInstalled(match_state.game)
    return match_state


def _page(request: HttpRequest, match_id: str, csrf_token: str = "") -> TablePage:
    match_state, player = installed_match(match_id), player_of(request)
    viewer_id = player.pk if player else None
    chair = match_state.chair_of(viewer_id)
    if player and player.is_guest and chair:
        connected.note(match_id, player.pk)
    return TablePage(match_state, chair, csrf_token, viewer_id=viewer_id)


def _invitation(request: HttpRequest, match_state: states.MatchState) -> str:
    """On a members-only site, only the code lets a guest in."""
    if match_state.code and not match_state.has_started:
        site = admission.site_settings()
        if site.is_members_only and site.codes_admit_guests:
            return reverse("follow_code", args=[match_state.code])
    return request.path


def _missed(page: TablePage, lines: list[Line]) -> list[Line]:
    """What has happened since the last move of a player who is coming back."""
    chair = page.chair
    if chair is None or not page.is_in_game:
        return []
    missed = [line for line in lines if line.number > chair.last_move]
    own_last = chair.last_move or 1
    just_played = log.moves(page.match_state.id, own_last - 1, own_last).filter(
        made_at__gt=timezone.now() - A_WHILE
    )
    return missed if missed and not just_played.exists() else []


def _setups(page: TablePage, player: Player | None) -> dict[str, object]:
    if not page.presenter.setup_label or page.match_state.has_started:
        return {}
    own = Seat.objects.filter(pk=page.chair.id).first() if page.chair else None
    brought = [
        choice.key
        for choice in page.presenter.setup_choices(player)
        if own and own.setup and page.match_state.rules.check_setup(choice.setup) == own.setup
    ]
    return {"setups": setup_choices(page.presenter, player), "own_setup": next(iter(brought), "")}

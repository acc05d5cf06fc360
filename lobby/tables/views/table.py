"""The table page, and moves made by form."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from lobby.accounts.models import Player
from lobby.accounts.sessions import player_of
from lobby.boards.jinja import render_partial
from lobby.boards.log_lines import Line
from lobby.matches import frames
from lobby.matches.models import Move, Seat
from lobby.matches.moves import make_move
from lobby.pages import done, is_partial, posted_move, posted_number
from lobby.tables import pace_choices, rendering
from lobby.tables.forms import setup_choices
from lobby.tables.keys import page_key
from lobby.tables.stage import Stage

A_WHILE = timedelta(minutes=2)


@require_safe
def table(request: HttpRequest, match_id: str) -> HttpResponse:
    stage = _stage(request, match_id)
    frame = stage.frame
    if is_partial(request):  # A page whose socket is down.
        since = rendering.version_shown(request.GET.get("version", ""))
        html = rendering.update(frame, stage.chair, since, rendering.entries_since(frame, since))
        return HttpResponse(html, headers={"Revision": frame.revision})
    lines = rendering.log_lines(stage, rendering.entries_since(frame, -1))
    context = {
        "stage": stage,
        "frame": frame,
        "presenter": stage.presenter,
        "besides": frame.id,
        "stage_html": render_partial("tables/stage.jinja", stage=stage),
        "seats_html": rendering.seats(stage),
        "log_html": render_partial("tables/log.jinja", lines=lines),
        "missed": _missed(stage, lines),
        "scenery": rendering.scenery(stage),
        "link": request.build_absolute_uri(request.path),
        "paces": pace_choices.choices(frame.rules),
        "pace": pace_choices.value_of(stage.timing),
        **_setups(stage, player_of(request)),
    }
    return render(request, "tables/table.html", context)


@require_POST
def move(request: HttpRequest, match_id: str) -> HttpResponse:
    text = posted_move(request)
    if text.strip() == "?":
        return redirect("legal_moves", match_id)
    version = posted_number(request, "version")
    make_move(match_id, player_of(request), text, version, page_key(version, text))
    return done(request, "table", match_id)


@require_safe
def legal_moves(request: HttpRequest, match_id: str) -> HttpResponse:
    stage = _stage(request, match_id)
    template = "tables/legal_moves.html" if is_partial(request) else "tables/legal_moves_page.html"
    moves = stage.sight.legal_moves if stage.sight else []
    return render(request, template, {"frame": stage.frame, "moves": moves})


def _stage(request: HttpRequest, match_id: str) -> Stage:
    frame, player = frames.load(match_id), player_of(request)
    return Stage(frame, frame.chair_of(player.pk if player else None), get_token(request))


def _missed(stage: Stage, lines: list[Line]) -> list[Line]:
    """What has happened since the last move of a player who is coming back."""
    chair = stage.chair
    if chair is None or not stage.is_in_game:
        return []
    missed = [line for line in lines if line.number > chair.last_move]
    just_played = Move.objects.filter(
        match_id=stage.frame.id, number=chair.last_move or 1, made_at__gt=timezone.now() - A_WHILE
    )
    return missed if missed and not just_played.exists() else []


def _setups(stage: Stage, player: Player | None) -> dict[str, object]:
    if not stage.presenter.setup_label or stage.frame.has_started:
        return {}
    own = Seat.objects.filter(pk=stage.chair.id).first() if stage.chair else None
    brought = [
        choice.key
        for choice in stage.presenter.setup_choices(player)
        if own and own.setup and stage.frame.rules.check_setup(choice.setup) == own.setup
    ]
    return {"setups": setup_choices(stage.presenter, player), "own_setup": next(iter(brought), "")}

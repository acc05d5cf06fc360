"""The players' side of moderation: reporting, blocking, and hearing what came of it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from games.core.i18n import _
from lobby.access import blocks
from lobby.access.models import Sanction
from lobby.accounts.models import Player, player_named
from lobby.accounts.sessions import player_of
from lobby.chat import rooms
from lobby.chat.models import Line
from lobby.matches import states
from lobby.moderation import permissions, reports
from lobby.moderation.forms import ReportForm
from lobby.moderation.models import About, Report
from lobby.moderation.reports import Target
from lobby.pages import way_back
from lobby.refusals import Forbidden, NotFound, Refusal

REPORTS_SHOWN = 30

page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def for_players(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Passes the view the player or guest, and has a visitor sign in."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if player := player_of(request):
            return view(request, player, **arguments)
        if request.method == "POST":
            raise Forbidden(_("Sign in first."))
        return redirect_to_login(request.get_full_path())

    return guarded


@page_with_form
@for_players
def report_player(request: HttpRequest, player: Player, name: str) -> HttpResponse:
    return _report(request, player, Target(About.PLAYER, player_named(name)))


@page_with_form
@for_players
def report_match(request: HttpRequest, player: Player, match_id: str) -> HttpResponse:
    return _report(request, player, Target(About.MATCH, match_id=states.load(match_id).id))


@page_with_form
@for_players
def report_message(
    request: HttpRequest, player: Player, match_id: str, line_id: int
) -> HttpResponse:
    lines = Line.objects.readable_by(player).filter(match_id=match_id)
    return _report(request, player, _message_among(lines, line_id))


@page_with_form
@for_players
def report_room_message(
    request: HttpRequest, player: Player, key: str, line_id: int
) -> HttpResponse:
    room = rooms.open_to(player, key)
    return _report(request, player, _message_among(Line.objects.in_room(key), line_id), room.url)


def _message_among(lines: QuerySet[Line], line_id: int) -> Target:
    line = lines.select_related("author").filter(pk=line_id, is_hidden=False).first()
    if line is None:
        raise NotFound(_("That message is gone. A moderator may have hidden it already."))
    return Target(About.MESSAGE, line.author, line.match_id, line)


@require_POST
@for_players
def block_player(request: HttpRequest, player: Player, name: str) -> HttpResponse:
    other = player_named(name)
    blocks.block(player, other)
    messages.success(request, _("{name} is blocked, and will not be told.", name=other))
    return redirect(way_back(request) or "safety")


@require_POST
@for_players
def unblock_player(request: HttpRequest, player: Player, name: str) -> HttpResponse:
    other = player_named(name)
    blocks.unblock(player, other)
    messages.success(request, _("{name} is no longer blocked.", name=other))
    return redirect(way_back(request) or "safety")


@page_with_form
@for_players
def safety(request: HttpRequest, player: Player) -> HttpResponse:
    if request.method == "POST":
        return block_player(request, name=request.POST.get("name", ""))
    filed = Report.objects.filter(reporter=player).select_related("subject").defer("evidence")
    standing = Sanction.objects.filter(player=player).in_force()
    context = {
        "blocked": blocks.block_list(player),
        "reports": filed.order_by("-pk")[:REPORTS_SHOWN],
        "sanctions": [sanction.in_words() for sanction in standing],
    }
    return render(request, "moderation/safety.html", context)


def _report(request: HttpRequest, player: Player, target: Target, back: str = "") -> HttpResponse:
    back = (
        reverse("table", args=[target.match_id]) if target.match_id else back or reverse("safety")
    )
    form, status = ReportForm(request.POST if request.method == "POST" else None, target), 200
    if form.is_valid():
        answers = form.cleaned_data
        if target.subject and answers["block"]:
            _also_block(request, player, target.subject)
        try:
            reports.file(player, target, answers["complaint"], answers["note"])
        except Refusal as refusal:  # Shown on the form, so that the note is not lost.
            form.add_error(None, str(refusal))
            status = refusal.status
        else:
            messages.success(request, _("Thank you. You will hear what the moderators decide."))
            return redirect(back)
    context = {"form": form, "target": target, "back": back, "reader": _interested_reader(target)}
    return render(request, "moderation/report.html", context, status=status)


def _also_block(request: HttpRequest, player: Player, other: Player) -> None:
    """The block stands or falls apart from the report."""
    try:
        blocks.block(player, other)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("{name} is blocked, and will not be told.", name=other))


def _interested_reader(target: Target) -> Player | None:
    """An operator who will read a report about them or their match. Its writer should know."""
    if target.subject and permissions.is_own_judge(target.subject, target.match_id):
        return target.subject
    if target.match_id is None:
        return None
    seated = Player.objects.filter(is_superuser=True, seats__match=target.match_id)
    able = (it for it in seated if not permissions.over_report(it, target.subject, target.match_id))
    return next(able, None)

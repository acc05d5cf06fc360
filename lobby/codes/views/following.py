"""Where a code leads."""

from collections.abc import Callable

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.core.i18n import _
from lobby.access import admission
from lobby.accounts.guests import belongs_at
from lobby.accounts.sessions import player_of
from lobby.boards.registry import presenter_of
from lobby.codes import guesses, spelling
from lobby.codes.admitting import has_a_member
from lobby.codes.models import Code
from lobby.matches import installed, states
from lobby.matches.models import Status
from lobby.matches.states import MatchState
from lobby.refusals import NotFound, Refusal, TooFast
from lobby.tables.forms import setup_choices
from lobby.tables.terms import Terms
from lobby.tables.views import actions

GONE = 410


def with_code(view: Callable[[HttpRequest, Code], HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view the code that its address names, or asks for the code again."""

    def looked_up(request: HttpRequest, typed: str) -> HttpResponse:
        if not admission.may_use_codes(request):
            return redirect_to_login(request.get_full_path())
        try:
            code = guesses.look_up(request, typed)
        except (NotFound, TooFast) as refusal:
            return _ask_again(request, typed, refusal)
        return view(request, code)

    return looked_up


@login_not_required
@require_safe
def enter(request: HttpRequest) -> HttpResponse:
    if not admission.may_use_codes(request):
        return redirect_to_login(request.get_full_path())
    if typed := spelling.read(request.GET.get("code", "")):
        return redirect("follow_code", typed)
    return render(request, "codes/enter.html")


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@with_code
def follow(request: HttpRequest, code: Code) -> HttpResponse:
    if not code.match_id:
        admission.note_code(request, code.path)
        return redirect(code.path)
    try:
        match_state = states.load(code.match_id)
    except NotFound:
        return _too_late(request, None, _("That table closed before its game began."))
    player = player_of(request)
    if player and (belongs_at(player, match_state.id) or player.pk == match_state.host_id):
        return redirect(code.path)
    if match_state.status != Status.OPEN:
        return _too_late(request, match_state, _what_became_of(match_state))
    return _admit(request, match_state) if admission.is_outsider(request) else redirect(code.path)


def _admit(request: HttpRequest, match_state: MatchState) -> HttpResponse:
    """An outsider sees the table only from a seat, so this page is where they take one."""
    if not has_a_member(match_state.id):
        return redirect_to_login(request.path)
    installed.require(match_state.game)
    if request.method == "POST":
        return actions.join(request, match_state.id)
    presenter = presenter_of(match_state.game)
    context = {
        "match_state": match_state,
        "presenter": presenter,
        "terms": Terms.of(match_state, is_rated=False),
        "setups": setup_choices(presenter, player_of(request)) if presenter.setup_label else (),
    }
    return render(request, "codes/join.html", context)


def _what_became_of(match_state: MatchState) -> str:
    if not match_state.is_over:
        return _("The game at that table has begun, so no seat is free.")
    if match_state.status == Status.FINISHED:
        return _("The game at that table is over.")
    return _("That table was called off.")


def _too_late(request: HttpRequest, match_state: MatchState | None, why: str) -> HttpResponse:
    """A code is easier to guess than a link, so it shows no private match once that has begun."""
    is_shown = match_state and not match_state.is_private and not admission.is_outsider(request)
    context = {
        "match_state": match_state,
        "why": why,
        "may_watch": is_shown and match_state and match_state.has_started,
    }
    is_running = match_state and not match_state.is_over
    return render(request, "codes/too_late.html", context, status=200 if is_running else GONE)


def _ask_again(request: HttpRequest, typed: str, refusal: Refusal) -> HttpResponse:
    context = {"typed": spelling.read(typed)[:20], "why": refusal}
    response = render(request, "codes/enter.html", context, status=refusal.status)
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.retry_after
    return response

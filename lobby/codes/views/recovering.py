"""Both ends of getting a seat back: the new device's, and the host's."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.core.i18n import _
from lobby.accounts.guests import belongs_at, player_or_new_guest
from lobby.accounts.sessions import player_of
from lobby.codes import recovery, spelling
from lobby.codes.models import Code
from lobby.codes.views.following import with_code
from lobby.matches import states
from lobby.pages import is_partial, posted_number
from lobby.refusals import Conflict, Invalid


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
@with_code
def ask(request: HttpRequest, code: Code) -> HttpResponse:
    match_state, player = states.load(code.match_id), player_of(request)
    if player and belongs_at(player, match_state.id):
        return HttpResponseClientRedirect(code.path) if is_partial(request) else redirect(code.path)
    if request.method == "POST":
        if request.user.is_authenticated or not recovery.guests_at(match_state):
            raise Conflict(_("Only a guest of this table can get a seat back."))
        recovery.ask(match_state.id, player_or_new_guest(request))
        return redirect(request.path)
    number = recovery.number_of(match_state.id, player) if player else ""
    if is_partial(request):
        return HttpResponse(status=204) if number else HttpResponseClientRedirect(request.path)
    context = {"match_state": match_state, "halves": spelling.halves(number) if number else ()}
    return render(request, "codes/ask_for_seat.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def allow(request: HttpRequest, match_id: str) -> HttpResponse:
    player, why = player_of(request), None
    if request.method == "POST":
        guest_id, number = posted_number(request, "guest"), request.POST.get("number", "")
        try:
            guest = recovery.allow(match_id, player, guest_id, number)
        except (Conflict, Invalid) as refusal:
            why = refusal
        else:
            messages.success(request, _("{name} has the seat back.", name=guest))
            return redirect("table", match_id)
    match_state = states.load(match_id)
    guests = recovery.guests_at(match_state)
    context = {
        "match_state": match_state,
        "guests": [it for it in guests if recovery.may_allow(match_state, player, it)],
        "back": reverse("table", args=[match_id]),
        "why": why,
    }
    return render(request, "codes/give_seat_back.html", context, status=why.status if why else 200)


@require_safe
def recoveries(request: HttpRequest, match_id: str) -> HttpResponse:
    return render(request, "codes/slots/felt.html", {"match_state": states.load(match_id)})

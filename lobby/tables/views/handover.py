"""The pages on which a seat is offered, and asked for."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from games.core.i18n import _
from games.core.words import listed
from lobby import links
from lobby.access import admission
from lobby.accounts.guests import player_or_new_guest
from lobby.accounts.models import player_named
from lobby.accounts.sessions import player_of
from lobby.matches import handover, states
from lobby.pages import is_partial
from lobby.refusals import Forbidden
from lobby.tables.terms import Terms

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@page_or_form
def offer(request: HttpRequest, match_id: str) -> HttpResponse:
    player = player_of(request)
    match, seats = states.read(match_id)
    seat = next((it for it in seats if player and it.player_id == player.pk), None)
    if seat is None and player and player.former_seats.filter(match=match).exists():
        return redirect(match)  # They have reloaded this page, and the seat is taken.
    if seat is None:
        raise Forbidden(_("You have no seat at this table."))
    if request.method == "POST":
        if "withdraw" in request.POST:
            handover.withdraw_offer(match_id, player)
            return redirect(match)
        named = player_named(request.POST["name"]) if "name" in request.POST else None
        handover.offer(match_id, player, named)
        return redirect("offer_seat", match_id)
    context: dict[str, object] = {
        "match_id": match_id,
        "offered_to": seat.handover_to,
        "may_watch": not admission.is_outsider(request),
    }
    if seat.handover_token:
        path = reverse("take_over_seat", args=[match_id, seat.handover_token])
        context["link"] = link = links.shareable(request, path)
        context["qr_code"] = links.qr_code(link)
    return render(request, "tables/offer_seat.html", context)


@page_or_form
def take_over(request: HttpRequest, match_id: str, token: str) -> HttpResponse:
    player = player_of(request)
    match, seats = states.read(match_id)
    if is_partial(request) and request.method != "POST":  # The page waits for the answer.
        is_open = handover.is_asking(match, player)
        return HttpResponse(status=204) if is_open else HttpResponseClientRefresh()
    is_seated = any(player and it.player_id == player.pk for it in seats)
    if is_seated and request.method != "POST":
        return redirect(match)
    seat = handover.offered_seat(match, seats, token)
    if request.method != "POST":
        context = {
            "match_id": match_id,
            "title": match.title,
            "holder": seat.shown_name,
            "company": listed([str(it) for it in seats if it is not seat]),
            "terms": Terms.of(match, is_rated=match.is_rated),
            "is_asking": handover.is_asking(match, player),
            "takes_guests": seat.handover_to_id is None,
        }
        return render(request, "tables/take_over_seat.html", context)
    # On a members-only site, a guest sees the table only from a seat.
    waits_here = admission.is_outsider(request)
    if "withdraw" in request.POST:
        handover.stop_asking(match_id, player)
        return redirect(request.path if waits_here else match)
    if player is None and seat.handover_to_id:
        raise Forbidden(_("This seat is offered to somebody else."))
    player = player_or_new_guest(request)
    handover.ask_for_seat(match_id, player, token)
    if waits_here:
        return redirect(request.path)
    if states.load(match_id).chair_of(player.pk) is None:
        messages.info(request, _("The seat is yours as soon as the other players agree."))
    return redirect(match)

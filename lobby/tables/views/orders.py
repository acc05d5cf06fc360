"""The page on which a player gives their standing orders."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.core.i18n import _
from lobby.accounts.sessions import player_of
from lobby.matches import giving_orders, orders
from lobby.matches.models import RUNNING, Pace


@require_http_methods(["GET", "HEAD", "POST"])
def standing_orders(request: HttpRequest, match_id: str) -> HttpResponse:
    if request.method == "POST":
        giving_orders.give(match_id, player_of(request), request.POST.getlist("order"))
        messages.success(request, _("Saved."))
        return redirect("table", match_id)
    seat = giving_orders.own_seat(match_id, player_of(request))
    if seat.match.status not in RUNNING:
        return redirect(seat.match)
    offered = orders.offered(seat.match)
    has_company = seat.match.seats.exclude(player=None).count() > 1
    context = {
        "match_id": match_id,
        "offered": offered,
        "given": seat.orders,
        "has_company": has_company,
        "can_be_read": has_company and any(order.looks_at_secrets for order in offered),
        "is_live": seat.match.pace == Pace.LIVE,
    }
    return render(request, "tables/standing_orders.html", context)

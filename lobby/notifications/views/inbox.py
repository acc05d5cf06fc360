"""The bell and the list."""

from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from lobby.accounts.sessions import player_of
from lobby.notifications import notices, timing
from lobby.notifications.models import Destination

PAGE_SIZE = 30


@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    if player is None:
        return redirect_to_login(request.get_full_path())
    page = Paginator(notices.of(player), PAGE_SIZE).get_page(request.GET.get("page"))
    notices.mark_read(player, Q(pk__in=[notice.pk for notice in page]))
    stopped = Destination.objects.filter(player=player, is_stopped=True)
    return render(request, "notifications/inbox.html", {"page": page, "stopped": stopped})


@require_safe
def bell(request: HttpRequest) -> HttpResponse:
    return render(request, "notifications/slots/header.html")


@require_POST
def here(request: HttpRequest) -> HttpResponse:
    """A page says that it is being looked at. At a table, that match's news has been seen."""
    if player := player_of(request):
        timing.note_visit(player)
        match_id = request.POST.get("match", "")
        if match_id.isalnum():
            notices.mark_read(player, Q(match_id=match_id))
    return HttpResponse(status=204)

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from lobby.accounts.sessions import member_of
from lobby.holidays import away
from lobby.pages import posted_number


@require_POST
@login_required
def begin_holiday(request: HttpRequest) -> HttpResponse:
    away.begin(member_of(request), posted_number(request, "days"))
    messages.success(request, "Enjoy your holiday. Your clocks in matches by turn have stopped.")
    return redirect("account")


@require_POST
@login_required
def end_holiday(request: HttpRequest) -> HttpResponse:
    away.end_early(member_of(request))
    messages.success(request, "Welcome back. Your clocks are running again.")
    return redirect("home")

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from games.core.i18n import _
from lobby import dates
from lobby.accounts.sessions import member_of, player_of
from lobby.holidays import away
from lobby.holidays.forms import HolidayForm, TimeForm
from lobby.pages import posted_number
from lobby.refusals import Malformed


@require_POST
@login_required
def begin_holiday(request: HttpRequest) -> HttpResponse:
    form = HolidayForm(request.POST)
    if not form.is_valid():
        raise Malformed(" ".join(str(errors[0]) for errors in form.errors.values()))
    holiday = away.begin(member_of(request), **form.cleaned_data)
    if holiday.began_at > timezone.now():
        first_day = dates.day(holiday.began_at, "MMMMEEEEd")
        news = _("Your holiday is booked. It begins on {day}.", day=first_day)
    else:
        news = _("Enjoy your holiday. Your clocks in matches by turn have stopped.")
    messages.success(request, news)
    return redirect("account")


@require_POST
@login_required
def cancel_holiday(request: HttpRequest) -> HttpResponse:
    away.cancel(member_of(request), posted_number(request, "holiday"))
    messages.success(request, _("The holiday is cancelled, and you keep its days."))
    return redirect("account")


@require_POST
@login_required
def end_holiday(request: HttpRequest) -> HttpResponse:
    away.end_early(member_of(request))
    messages.success(request, _("Welcome back. Your clocks are running again."))
    return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
def time_settings(request: HttpRequest) -> HttpResponse:
    """For guests too, whose clocks also stop at night."""
    if (player := player_of(request)) is None:
        return redirect_to_login(request.path)
    form = TimeForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved. A turn that has begun keeps its deadline."))
        return redirect("time_settings")
    return render(request, "holidays/time_settings.html", {"form": form})

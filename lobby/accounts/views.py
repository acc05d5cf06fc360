from allauth.account.utils import has_verified_email
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from lobby.accounts.forms import PreferencesForm
from lobby.accounts.models import Player, player_changed
from lobby.accounts.sessions import member_of


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = member_of(request)
    form = PreferencesForm(initial={"plays_forced_moves": player.plays_forced_moves})
    context = {"preferences": form, "is_confirmed": has_verified_email(player)}
    return render(request, "accounts/account.html", context)


@require_POST
@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    player, form = member_of(request), PreferencesForm(request.POST)
    if form.is_valid():
        player.plays_forced_moves = form.cleaned_data["plays_forced_moves"]
        player.save(update_fields=["plays_forced_moves"])
        player_changed.send(Player, player=player)
        messages.success(request, "Saved.")
    return redirect("account")

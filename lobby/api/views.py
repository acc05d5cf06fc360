"""The part of the settings that is for programs."""

from allauth.account.forms import ReauthenticateForm
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from games.core.i18n import _
from lobby.accounts.models import Player, member_named, player_changed
from lobby.accounts.sessions import member_of
from lobby.api import owners, tokens
from lobby.pages import posted_number
from lobby.refusals import Conflict, Invalid, NotFound

MAX_TOKENS = 20


@sensitive_post_parameters()
@login_required
def make_token(request: HttpRequest) -> HttpResponse:
    """A token outlives the session that made it, so it takes the password."""
    player, label = member_of(request), request.POST.get("label", "")
    is_read_only = "read_only" in request.POST
    form = ReauthenticateForm(request.POST if request.method == "POST" else None, user=player)
    if not form.is_valid():
        typed = {"form": form, "label": label, "is_read_only": is_read_only}
        return render(request, "api/make_token.html", typed)
    with transaction.atomic():
        now = Player.objects.locked(player.pk)
        if now.password != player.password or not now.is_active:
            raise Conflict(_("Your account has just changed. Sign in again."))
        if player.tokens.count() >= MAX_TOKENS:
            raise Invalid(_("You can have {most} tokens. Revoke one first.", most=MAX_TOKENS))
        token = tokens.make(player, label, is_read_only=is_read_only)
    # Shown in this very answer: a redirect would have to store it somewhere on the way.
    context = {
        "token": token,
        "address": request.build_absolute_uri("/api/v1/me"),
        "is_read_only": is_read_only,
    }
    return render(request, "api/new_token.html", context)


@require_POST
@login_required
def revoke_token(request: HttpRequest) -> HttpResponse:
    tokens.revoke(member_of(request), posted_number(request, "token"))
    messages.success(request, _("The token is revoked."))
    return _back_to_settings()


@require_POST
@login_required
def mark_as_bot(request: HttpRequest) -> HttpResponse:
    player = member_of(request)
    player.is_bot = "is_bot" in request.POST
    player.save(update_fields=["is_bot"])
    player_changed.send(Player, player=player)
    messages.success(request, _("Saved."))
    return _back_to_settings()


@require_POST
@login_required
def name_owner(request: HttpRequest) -> HttpResponse:
    name = request.POST.get("name", "").strip()
    try:
        owners.name(member_of(request), member_named(name) if name else None)
    except (Invalid, NotFound) as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("Saved."))
    return _back_to_settings()


@require_POST
@login_required
def own_bot(request: HttpRequest) -> HttpResponse:
    bot = member_named(request.POST.get("name", ""))
    owners.answer(member_of(request), bot, agrees="agree" in request.POST)
    messages.success(request, _("Saved."))
    return _back_to_settings()


def _back_to_settings() -> HttpResponse:
    return redirect(f"{reverse('account')}#programs")

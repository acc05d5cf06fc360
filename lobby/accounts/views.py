from allauth.account.utils import has_verified_email
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required, login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.core.i18n import _
from lobby.accounts import language, naming
from lobby.accounts.forms import NameForm
from lobby.accounts.sessions import member_of, player_of
from lobby.languages import active
from lobby.pages import way_back
from lobby.refusals import Malformed, Refusal


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    player = member_of(request)
    context = {"is_confirmed": has_verified_email(player)}
    return render(request, "accounts/account.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def change_name(request: HttpRequest) -> HttpResponse:
    if (player := player_of(request)) is None:
        return redirect_to_login(request.get_full_path())
    back = way_back(request) or reverse("home" if player.is_guest else "account")
    form = NameForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            naming.change_own(player, form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", str(refusal))
        else:
            messages.success(request, _("You are now {name}.", name=player))
            # A member may have come from a page that had the old name in its address.
            return redirect(back if player.is_guest else "account")
    context = {
        "form": form,
        "back": back,
        "days": naming.DAYS_BETWEEN_CHANGES,
        "next_change_at": naming.next_change_at(player),
    }
    return render(request, "accounts/change_name.html", context)


@login_not_required
@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    code = request.POST.get("language", "")
    if code and code not in active.available():
        raise Malformed(_("This site does not have that language."))
    response = redirect(way_back(request, "page") or "home")
    language.choose(request, response, code)
    return response

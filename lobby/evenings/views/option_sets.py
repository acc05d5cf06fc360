"""Saving a table's options, and filling a form with them."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from games.core.i18n import _, ngettext
from games.core.words import listed
from lobby.accounts.sessions import member_of, player_of
from lobby.boards.registry import presenter_of
from lobby.evenings import option_sets
from lobby.matches import opening, rated
from lobby.matches.deal import Ticket
from lobby.pages import way_back
from lobby.refusals import Conflict, Invalid
from lobby.tables.forms import TableForm
from lobby.tables.terms import Terms
from lobby.typed import isolated


@require_POST
@login_required
def save(request: HttpRequest, game: str) -> HttpResponse:
    """The new-table form posts here, and is asked for a name."""
    player, presenter = member_of(request), presenter_of(game)
    form = TableForm(presenter, player, request.POST)
    try:
        table = opening.checked(form.plan(against_bots=False)) if form.is_valid() else None
    except Invalid as refusal:
        form.add_error(None, str(refusal))
        table = None
    if table is None:
        context = {"presenter": presenter, "form": form, "ticket": Ticket.new()}
        return render(request, "tables/new_table.html", context)
    values, why = option_sets.values_of(form), ""
    if "name" in request.POST:
        try:
            saved = option_sets.save(
                player, game, request.POST["name"], values, for_all="for_all" in request.POST
            )
        except (Conflict, Invalid) as refusal:
            why = str(refusal)
        else:
            messages.success(request, _("Saved as “{name}”.", name=isolated(saved.name)))
            return redirect("use_options", saved.pk)
    context = {
        "presenter": presenter,
        "values": values,
        "size": table.size,
        "terms": Terms.of(table, is_rated=rated.is_rated(table, [])),
        "why": why,
    }
    return render(request, "evenings/save_options.html", context)


@require_safe
def use(request: HttpRequest, set_id: int) -> HttpResponse:
    """Leads to the form at `next`, with the values in its query."""
    saved = option_sets.find(player_of(request), set_id)
    values, lost = option_sets.read(saved)
    if lost:
        text = ngettext(
            "“{name}” has a setting that no longer exists: {lost}. The rest is filled in.",
            "“{name}” has settings that no longer exist: {lost}. The rest is filled in.",
            len(lost),
            name=isolated(saved.name),
            lost=listed(lost),
        )
        messages.error(request, text)
    asked = request.GET.get("next", "")
    is_ours = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None)
    page = urlsplit(asked if is_ours else reverse("new_table", args=[saved.game]))
    query = {**dict(parse_qsl(page.query)), **values, "saved": saved.pk}
    return redirect(f"{page.path}?{urlencode(query)}")


@require_POST
@login_required
def delete(request: HttpRequest, set_id: int) -> HttpResponse:
    option_sets.delete(member_of(request), set_id)
    return redirect(way_back(request) or "home")

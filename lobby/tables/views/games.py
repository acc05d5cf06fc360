"""A game's own pages: opening a table, and the rules."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

import games
from games.core.i18n import _
from lobby.access import admission
from lobby.accounts.guests import player_or_new_guest
from lobby.accounts.returning import to_signup
from lobby.accounts.sessions import player_of
from lobby.boards import drawing
from lobby.boards.registry import presenter_of
from lobby.matches.deal import Ticket
from lobby.matches.opening import open_table
from lobby.refusals import Invalid
from lobby.tables.forms import TableForm
from lobby.tables.rulebook import house_rules


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest, game: str) -> HttpResponse:
    presenter = presenter_of(game)
    posted = request.POST if request.method == "POST" else None
    form = TableForm(presenter, player_of(request), posted)
    form.initial.update(request.GET.dict())  # What was chosen before signing up.
    if form.is_valid():
        against_bots = request.POST.get("against") == "bots"
        if not against_bots and not request.user.is_authenticated:
            messages.info(
                request,
                _("Pick a name to open a table for people. It takes a moment.")
                if admission.may_sign_up(request)
                else _("Sign in to open a table for people."),
            )
            given = [name for name in form.fields if form.is_whole or name in request.POST]
            return to_signup(request, given)
        try:
            match_state = open_table(
                player_or_new_guest(request),
                form.plan(against_bots=against_bots),
                ticket=Ticket.from_form(request.POST.get("ticket", "")),
                word=request.POST.get("word", ""),
                setup=form.setup(),
            )
        except Invalid as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect("table", match_state.id)
    context = {"presenter": presenter, "form": form, "ticket": Ticket.new()}
    return render(request, "tables/new_table.html", context)


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    presenter = presenter_of(game)
    declared, asked = presenter.game, request.GET
    options = {it.key: asked[it.key] for it in declared.options if it.key in asked}
    counts = {str(count): count for count in declared.players}
    players = counts.get(asked.get("players", ""), declared.default_players)
    try:
        # The rules can show the board's own symbols, which any table's scenery has.
        sample = games.start(game, players, 0, options)
    except games.SetupError as error:
        raise Invalid(str(error)) from error
    terms = house_rules(declared, declared.check_options(options, players), players)
    context = {
        "terms": terms if options else [],
        "book": presenter.rule_book(sample.typed_view(None)),
        "presenter": presenter,
        "text": presenter.template("rules.html"),
        "scenery": drawing.scenery(sample),
        "ticket": Ticket.new(),
    }
    return render(request, "tables/rules.html", context)

"""What game night adds to any table: the host's tools, the next game and the running score."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.core.i18n import _
from games.core.words import listed
from lobby.accounts.sessions import player_of
from lobby.boards.registry import presenter_of, presenters
from lobby.evenings import rooms, score
from lobby.matches import hosting, rematch, states
from lobby.matches.deal import Ticket
from lobby.pages import done, is_partial, posted_number
from lobby.refusals import Conflict, Forbidden
from lobby.tables.forms import chosen_setup, setup_choices
from lobby.tables.terms import Terms


@require_POST
def order(request: HttpRequest, match_id: str) -> HttpResponse:
    host = player_of(request)
    if "seat" in request.POST:
        seat, position = posted_number(request, "seat"), posted_number(request, "position")
        hosting.move_seat(match_id, host, seat, position)
    elif "by_lot" in request.POST:
        hosting.draw_order(match_id, host)
    else:
        hosting.keep_order(match_id, host)
    return done(request, "table", match_id)


@require_POST
def pass_table(request: HttpRequest, match_id: str) -> HttpResponse:
    hosting.pass_table(match_id, player_of(request), posted_number(request, "seat"))
    return done(request, "table", match_id)


@require_http_methods(["GET", "HEAD", "POST"])
def next_game(request: HttpRequest, match_id: str) -> HttpResponse:
    match_state, player = states.load(match_id), player_of(request)
    if player is None or not match_state.chair_of(player.pk):
        raise Forbidden(_("Only those who played can choose the next game."))
    if request.method == "POST":
        ticket = Ticket.from_form(request.POST.get("ticket", ""))
        # The ending's form names no game: its ticket says which table was on offer.
        offered = match_state.rematch_game if ticket == Ticket(match_state.rematch_id) else ""
        if not (game := request.POST.get("game") or offered):
            raise Conflict(_("That table is no longer on offer."))
        presenter = presenter_of(game)
        next_id = rematch.ask_for_rematch(
            match_id,
            player,
            ticket,
            request.POST.get("word", ""),
            game=presenter.game.name,
            setup=chosen_setup(presenter, player, request.POST.get("setup", "")),
        )
        return redirect("table", next_id)
    if match_state.rematch_id or match_state.is_arranged or not match_state.is_over:
        return redirect("table", match_id)
    others = [chair for chair in match_state.chairs if chair.player_id != player.pk]
    suitable = rematch.other_games(match_state)
    offers = [
        {
            "presenter": presenter,
            "terms": Terms.of_plan(rematch.next_table(match_state, game)).with_holidays(others),
            "setups": setup_choices(presenter, player) if presenter.setup_label else [],
        }
        for game, presenter in presenters().items()
        if game in suitable
    ]
    company = listed([chair.shown_name for chair in others])
    context = {"match_id": match_id, "company": company, "offers": offers, "ticket": Ticket.new()}
    return render(request, "evenings/next_game.html", context)


@require_safe
def running_score(request: HttpRequest, match_id: str) -> HttpResponse:
    """The ending fetches it."""
    match_state = states.load(match_id)
    context: dict[str, object] = {"match_id": match_id, "totals": score.at_table(match_state)}
    if "screen" not in request.GET:
        context["room"] = rooms.around(match_state, player_of(request))
    template = "score_line" if is_partial(request) else "score_page"
    return render(request, f"evenings/{template}.html", context)

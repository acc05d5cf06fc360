"""What the players of a running match ask of each other, or do for each other."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from lobby.accounts.sessions import player_of
from lobby.matches import consent, giving_up, more_time, pauses
from lobby.pages import done, posted_number
from lobby.tables import pace_choices


@require_POST
def answer(request: HttpRequest, match_id: str) -> HttpResponse:
    agrees = "agree" in request.POST
    proposal_id = posted_number(request, "agree" if agrees else "decline")
    consent.answer(match_id, player_of(request), proposal_id, agrees=agrees)
    return done(request, "table", match_id)


@require_POST
def pace(request: HttpRequest, match_id: str) -> HttpResponse:
    wanted = pace_choices.read(request.POST.get("pace", ""))
    consent.ask_for_pace(match_id, player_of(request), *wanted)
    return done(request, "table", match_id)


@require_POST
def pause(request: HttpRequest, match_id: str) -> HttpResponse:
    pauses.ask_for_pause(match_id, player_of(request), posted_number(request, "minutes"))
    return done(request, "table", match_id)


@require_POST
def go_on(request: HttpRequest, match_id: str) -> HttpResponse:
    pauses.ask_to_go_on(match_id, player_of(request))
    return done(request, "table", match_id)


@require_POST
def give_time(request: HttpRequest, match_id: str) -> HttpResponse:
    more_time.give(match_id, player_of(request), posted_number(request, "seat"))
    return done(request, "table", match_id)


@require_POST
def call_off(request: HttpRequest, match_id: str) -> HttpResponse:
    giving_up.ask_to_call_off(match_id, player_of(request))
    return done(request, "table", match_id)


@require_POST
def let_a_bot_play(request: HttpRequest, match_id: str) -> HttpResponse:
    giving_up.let_a_bot_play(match_id, player_of(request))
    return done(request, "table", match_id)


@require_POST
def stop_waiting(request: HttpRequest, match_id: str) -> HttpResponse:
    giving_up.stop_waiting(match_id, player_of(request))
    return done(request, "table", match_id)

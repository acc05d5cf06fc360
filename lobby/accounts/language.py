"""A player's choice of language is kept in their account, and a visitor's in a cookie.

The cookie's choice moves to the account once the visitor has one.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from lobby.accounts.models import Player
from lobby.accounts.sessions import player_of
from lobby.languages import active
from lobby.languages.middleware import Respond, in_cookie, in_header, is_for_api


def in_players_language(get_response: Respond) -> Respond:
    def respond(request: HttpRequest) -> HttpResponse:
        if is_for_api(request) or (player := player_of(request)) is None:
            return get_response(request)
        # Only on reading a page, so that no move waits for a write.
        is_reading = request.method == "GET"
        if is_reading:
            _keep_up_with_browser(request, player)
        with active.override(active.offered(chosen(request) or in_header(request))):
            response = get_response(request)
        if is_reading and in_cookie(request):
            _delete_cookie(response)
        return response

    return respond


def chosen(request: HttpRequest) -> str | None:
    if code := in_cookie(request):
        return code
    player = player_of(request)
    if player and player.has_chosen_language and player.language in active.available():
        return player.language
    return None


def choose(request: HttpRequest, response: HttpResponse, code: str) -> None:
    """With no code, the language follows the browser again."""
    if player := player_of(request):
        store(player, code or in_header(request) or "", is_chosen=bool(code))
    if player or not code:
        _delete_cookie(response)
        return
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def store(player: Player, code: str, *, is_chosen: bool) -> None:
    player.language, player.has_chosen_language = code, is_chosen
    player.save(update_fields=["language", "has_chosen_language"])


def _keep_up_with_browser(request: HttpRequest, player: Player) -> None:
    if chosen_as_visitor := in_cookie(request):
        store(player, chosen_as_visitor, is_chosen=True)
    elif "Accept-Language" in request.headers and not player.has_chosen_language:
        browsers = in_header(request) or ""
        if active.offered(browsers) != active.offered(player.language):
            player.language = browsers
            Player.objects.filter(pk=player.pk, has_chosen_language=False).update(language=browsers)


def _delete_cookie(response: HttpResponse) -> None:
    response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")

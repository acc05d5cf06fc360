from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from lobby.accounts.sessions import player_of
from lobby.matches.models import Seat
from lobby.notes.models import MAX_LENGTH, Note
from lobby.pages import done
from lobby.refusals import Forbidden, TooLarge


@require_POST
def save_note(request: HttpRequest, match_id: str) -> HttpResponse:
    player = player_of(request)
    seat = Seat.objects.filter(match_id=match_id, player=player).first() if player else None
    if seat is None:
        raise Forbidden("Only a player at this table can keep notes on it.")
    text = request.POST.get("text", "").replace("\r\n", "\n").replace("\0", "")
    if len(text) > MAX_LENGTH:
        raise TooLarge(f"Notes can be at most {MAX_LENGTH:,} characters long.")
    Note.objects.update_or_create(seat=seat, defaults={"text": text})
    return done(request, "table", match_id)

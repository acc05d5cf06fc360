import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from lobby.accounts.sessions import player_of
from lobby.notes import saving
from lobby.pages import is_partial
from lobby.refusals import Refusal


@require_POST
def save_note(request: HttpRequest, match_id: str) -> HttpResponse:
    text, base = _posted(request, "text"), _posted(request, "base")
    try:
        saved = saving.save_note(match_id, player_of(request), text, base)
    except Refusal as refusal:
        if is_partial(request):
            raise
        # Going back to the table, as other forms do, would lose what was typed.
        context = {"refusal": refusal, "text": text, "match_id": match_id}
        return render(request, "notes/not_saved.html", context, status=refusal.status)
    return JsonResponse({"text": saved}) if is_partial(request) else redirect("table", match_id)


def _posted(request: HttpRequest, name: str) -> str:
    return re.sub("\r\n?", "\n", request.POST.get(name, "")).replace("\0", "")

"""A player's decks: making, importing, exporting, renaming, copying and deleting them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.core.i18n import _
from games.core.words import listed
from games.gwent.cards import Deck
from games.gwent.catalogue import card_set
from lobby.accounts.guests import player_or_new_guest
from lobby.accounts.sessions import player_of
from lobby.boards.gwent.decks import saved_decks
from lobby.boards.gwent.decks.forms import ImportForm
from lobby.boards.gwent.decks.summary import DeckSummary
from lobby.boards.gwent.models import SavedDeck
from lobby.refusals import Invalid, Refusal


@require_safe
def own_decks(request: HttpRequest) -> HttpResponse:
    player, cards = player_of(request), card_set()
    saved = SavedDeck.objects.filter(owner=player) if player else SavedDeck.objects.none()
    context = {
        "summaries": [DeckSummary(each) for each in saved],
        "most": saved_decks.MAX_DECKS,
        "starters": [cards.factions[faction] for faction in cards.starters],
    }
    return render(request, "games/gwent/decks/list.html", context)


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    starter, cards = request.POST.get("starter", ""), card_set()
    if starter and starter not in cards.starters:
        raise Invalid(_("There is no such starter deck."))
    name = _("My {faction}", faction=cards.factions[starter].name) if starter else _("New deck")
    deck = cards.starters.get(starter, Deck())
    return redirect(saved_decks.add(player_or_new_guest(request), name, deck))


@require_http_methods(["GET", "HEAD", "POST"])
def import_(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            saved = saved_decks.add(player_or_new_guest(request), form.deck_name, form.deck)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            if form.passed_over:
                lines = listed(_("line {number}", number=number) for number in form.passed_over)
                messages.info(
                    request, _("The import left out {lines}, where it found no card.", lines=lines)
                )
            return redirect(saved)
    form.fields["text"].widget.attrs["placeholder"] = _sample()
    status = Invalid.status if form.errors else 200
    return render(request, "games/gwent/decks/import.html", {"form": form}, status=status)


def _sample() -> str:
    """How a list begins, with the reader's names."""
    cards = card_set()
    deck = next(iter(cards.starters.values()))
    leader = _("leader: {name}", name=cards[deck.leader or ""].name)
    lines = [f"{copies} {cards[card].name}" for card, copies in deck.cards.items()]
    return "\n".join([leader, *lines[:5], "…"])


@require_safe
def export(request: HttpRequest, deck_id: int) -> HttpResponse:
    saved = saved_decks.find(player_of(request), deck_id)
    return render(request, "games/gwent/decks/export.html", {"saved": saved})


@require_safe
def download(request: HttpRequest, deck_id: int) -> HttpResponse:
    saved = saved_decks.find(player_of(request), deck_id)
    file_name = f"{slugify(saved.name, allow_unicode=True) or 'deck'}.txt"
    headers = {"Content-Disposition": content_disposition_header(True, file_name)}
    return HttpResponse(saved.text, "text/plain; charset=utf-8", headers=headers)


@require_POST
def rename(request: HttpRequest, deck_id: int) -> HttpResponse:
    return redirect(saved_decks.rename(player_of(request), deck_id, request.POST.get("name", "")))


@require_POST
def copy(request: HttpRequest, deck_id: int) -> HttpResponse:
    original = saved_decks.find(player_of(request), deck_id)
    made = saved_decks.add(original.owner, original.name, original.deck)
    messages.success(request, _("This is a copy of “{name}”.", name=original.name))
    return redirect(made)


@require_POST
def delete(request: HttpRequest, deck_id: int) -> HttpResponse:
    saved = saved_decks.find(player_of(request), deck_id)
    saved.delete()
    messages.success(request, _("Deleted “{name}”.", name=saved.name))
    return redirect("gwent:decks")

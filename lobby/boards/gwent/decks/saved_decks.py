"""Every change to a player's saved decks."""

from collections.abc import Callable
from itertools import count

from django.db import transaction

from games.core.i18n import _
from games.gwent.cards import Deck
from lobby.accounts.models import Player
from lobby.boards.gwent.models import MAX_NAME_LENGTH, SavedDeck
from lobby.refusals import Conflict, Invalid, NotFound
from lobby.typed import one_line

MAX_DECKS = 50


def find(owner: Player | None, deck_id: int, *, lock: bool = False) -> SavedDeck:
    decks = SavedDeck.objects.select_for_update() if lock else SavedDeck.objects.all()
    if owner and (saved := decks.filter(owner=owner, pk=deck_id).first()):
        return saved
    raise NotFound(
        _("You have no such deck. It may have been deleted, or you may need to sign in.")
    )


@transaction.atomic
def add(owner: Player, name: str, deck: Deck) -> SavedDeck:
    # Locking the owner keeps two requests from both taking the last place.
    Player.objects.locked(owner.pk)
    if SavedDeck.objects.filter(owner=owner).count() >= MAX_DECKS:
        raise Conflict(_("You can keep {most} decks. Delete one to make room.", most=MAX_DECKS))
    return SavedDeck.objects.create(
        owner=owner, name=_free_name(owner, name), leader=deck.leader or "", cards=deck.cards
    )


@transaction.atomic
def edit(owner: Player | None, deck_id: int, change: Callable[[Deck], Deck]) -> SavedDeck:
    saved = find(owner, deck_id, lock=True)
    deck = change(saved.deck)
    saved.leader, saved.cards = deck.leader or "", deck.cards
    saved.save()
    return saved


@transaction.atomic
def rename(owner: Player | None, deck_id: int, typed: str) -> SavedDeck:
    saved, name = find(owner, deck_id, lock=True), one_line(typed)
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Invalid(_("A deck's name has 1 to {most} characters.", most=MAX_NAME_LENGTH))
    saved.name = _free_name(saved.owner, name, besides=saved.pk)
    saved.save()
    return saved


def hand_over(guest: Player, player: Player) -> None:
    """All of them, even past the limit, so that signing in loses nothing."""
    for saved in SavedDeck.objects.filter(owner=guest):
        saved.owner, saved.name = player, _free_name(player, saved.name)
        saved.save(update_fields=["owner", "name"])


def _free_name(owner: Player, wanted: str, besides: int = 0) -> str:
    """Numbered if need be, because a deck is chosen by its name on sitting down."""
    others = SavedDeck.objects.filter(owner=owner).exclude(pk=besides)
    taken = {name.casefold() for name in others.values_list("name", flat=True)}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (wanted[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(name for name in names if name.casefold() not in taken)

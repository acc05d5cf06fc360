"""The decks that a player can sit down with."""

from games.core.i18n import _
from games.gwent.catalogue import card_set
from lobby.accounts.models import Player
from lobby.boards.gwent.models import SavedDeck
from lobby.boards.presenter import SetupChoice


def deck_choices(player: Player | None) -> list[SetupChoice]:
    """The starters, then the player's own legal decks. A match keeps the text, not the deck."""
    cards = card_set()
    starters = [
        SetupChoice(
            faction, _("{faction} starter", faction=cards.factions[faction].name), {"deck": faction}
        )
        for faction in cards.starters
    ]
    own = SavedDeck.objects.filter(owner=player) if player else SavedDeck.objects.none()
    return starters + [
        SetupChoice(saved.setup_key, saved.name, {"deck": saved.text})
        for saved in own
        if not saved.problems
    ]

"""What the presenter offers away from the board: decks to sit down with, and pages."""

from games.gwent.catalogue import card_set
from lobby.accounts.models import Player
from lobby.boards.presenter import SetupChoice

PAGES: tuple[tuple[str, str], ...] = ()


def deck_choices(player: Player | None) -> list[SetupChoice]:
    cards = card_set()
    return [
        SetupChoice(faction, f"{cards.factions[faction].name} starter", {"deck": faction})
        for faction in cards.starters
    ]

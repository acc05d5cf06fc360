"""Gwent's table."""

from games.core.i18n import lazy, plazy
from games.gwent import GAME
from games.gwent.view import View
from lobby.accounts.models import Player
from lobby.boards.gwent import board, wording
from lobby.boards.gwent.decks.choices import deck_choices
from lobby.boards.gwent.faces import ShownCard, held
from lobby.boards.presenter import Presenter, SetupChoice
from lobby.boards.regions import Region
from lobby.boards.sight import Sight


class GwentPresenter(Presenter[View]):
    game = GAME
    minutes = 15
    stylesheets = tuple(
        f"games/gwent/{name}.css" for name in ("cards", "pieces", "field", "layout", "screens")
    )
    scripts = ("games/gwent/board.js",)
    command_example = lazy("play pikeman melee 1")
    pages = ((plazy("gwent", "Cards"), "gwent:cards"), (plazy("gwent", "Decks"), "gwent:decks"))
    setup_label = plazy("gwent", "Deck")

    def prompt(self, sight: Sight[View]) -> str:
        return wording.prompt(sight)

    def waiting(self, sight: Sight[View]) -> str:
        return wording.waiting(sight, super().waiting(sight))

    def regions(self, sight: Sight[View]) -> list[Region]:
        return board.regions_of(sight)

    def hand(self, sight: Sight[View]) -> list[ShownCard]:
        return [held(card, sight.view.rules_version) for card in board.sorted_hand(sight.view)]

    def describe_move(self, view: View, move: str) -> str:
        return wording.describe_move(view, move)

    def setup_choices(self, player: Player | None) -> list[SetupChoice]:
        return deck_choices(player)


PRESENTER = GwentPresenter()

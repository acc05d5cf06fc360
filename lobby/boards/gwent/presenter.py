"""Gwent's table."""

from games.core.game import View
from games.gwent import GAME
from lobby.accounts.models import Player
from lobby.boards.gwent import wording
from lobby.boards.gwent.board import Board
from lobby.boards.gwent.decks.choices import deck_choices
from lobby.boards.presenter import Presenter, SetupChoice
from lobby.boards.sight import Sight


class GwentPresenter(Presenter):
    game = GAME
    minutes = 15
    stylesheets = tuple(
        f"games/gwent/{name}.css" for name in ("cards", "pieces", "field", "layout", "screens")
    )
    scripts = ("games/gwent/board.js",)
    command_example = "play pikeman melee 1"
    pages = (("Cards", "gwent:cards"), ("Decks", "gwent:decks"))
    setup_label = "Deck"

    def prompt(self, sight: Sight) -> str:
        return wording.prompt(sight)

    def waiting(self, sight: Sight) -> str:
        return wording.waiting(sight, super().waiting(sight))

    def board(self, sight: Sight) -> Board:
        return Board(sight)

    def describe_move(self, view: View, move: str) -> str:
        return wording.describe_move(view, move)

    def setup_choices(self, player: Player | None) -> list[SetupChoice]:
        return deck_choices(player)


PRESENTER = GwentPresenter()

"""Gathers the regions of the board for one viewer."""

from collections.abc import Mapping

from games.catan import GAME
from games.catan.view import View
from games.core.i18n import plazy
from lobby.boards.catan import actions, almanac, hand, island, players, trade, wording
from lobby.boards.catan.hand import OpenHand
from lobby.boards.catan.place_names import place_names
from lobby.boards.catan.recent import recent_moves
from lobby.boards.catan.scenery import Scenery, scenery
from lobby.boards.presenter import Presenter
from lobby.boards.regions import Region
from lobby.boards.sight import Sight


class Layout(Region, frozen=True):
    viewer: int | None
    island: str
    players: int
    is_playing: bool
    macro = "games/catan/layout.jinja#layout"


class CatanPresenter(Presenter[View]):
    game = GAME
    minutes = 45
    stylesheets = tuple(
        f"games/catan/{name}.css"
        for name in ("colours", "cards", "layout", "island", "players", "dock", "trade")
    )
    scripts = ("games/catan/board.js",)
    command_example = plazy("catan move", "bank wool for ore")

    def prompt(self, sight: Sight[View]) -> str:
        return wording.prompt(sight)

    def waiting(self, sight: Sight[View]) -> str:
        return wording.waiting(sight)

    def scenery(self, view: View) -> Scenery:
        return scenery(view)

    def place_names(self, view: View) -> Mapping[str, str]:
        return place_names(view).locations

    def describe_move(self, view: View, move: str) -> str:
        return wording.describe(view, move)

    def regions(self, sight: Sight[View]) -> list[Region]:
        view, seat = sight.view, sight.seat
        recent, lit = recent_moves(sight), island.spots(sight)
        is_playing = seat is not None and bool(sight.must_act) and seat not in view.left
        regions = [
            Layout("catan", seat, view.island, len(view.points), is_playing),
            *island.regions(sight, recent, lit),
            *trade.regions(sight, is_playing),
            *almanac.regions(view),
            *players.regions(sight, recent),
        ]
        if seat is not None:
            regions += hand.regions(sight)
            if is_playing:
                regions += actions.regions(sight, seat, [group.kind for group in lit])
        return regions

    def hand(self, sight: Sight[View]) -> OpenHand:
        return OpenHand(hand.piles(sight.view), hand.developments(sight))


PRESENTER = CatanPresenter()

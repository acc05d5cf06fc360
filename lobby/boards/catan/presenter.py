"""Gathers the parts of the board for one viewer."""

from collections.abc import Mapping

from msgspec import Struct

from games.catan import GAME
from games.core.game import View
from lobby.boards.catan import actions, hand, island, wording
from lobby.boards.catan.gazetteer import place_names
from lobby.boards.catan.news import Amounts, News, news_of
from lobby.boards.catan.pieces import Dice, Piece, dice, pieces
from lobby.boards.catan.rolls import Bar, roll_chart
from lobby.boards.catan.spots import Spot, spots
from lobby.boards.catan.summaries import Summary, summaries
from lobby.boards.catan.trade import Offer, open_offer
from lobby.boards.presenter import Presenter
from lobby.boards.sight import Sight


class Board(Struct, frozen=True, kw_only=True):
    is_classic: bool
    points_to_win: int
    players: list[Summary]
    pieces: tuple[Piece, ...]
    robber: island.Place | None
    robber_field: str
    dice: Dice | None
    news: News
    chart: tuple[Bar, ...]
    costs: tuple[tuple[str, Amounts], ...]
    bank: Amounts
    deck_size: int
    offer: Offer | None

    piles: tuple[hand.Pile, ...]
    developments: list[hand.Development]
    is_own_turn: bool
    can_trade: bool
    is_occupied: bool
    """Whether something else needs the room that the trade panel would cover."""
    owes: int
    spots: dict[str, list[Spot]]
    must_place: bool
    """Whether the spots are lit without the viewer choosing what to build."""
    purchases: list[actions.Purchase]
    """Empty for a viewer who is not playing."""
    advance: actions.Advance


class CatanPresenter(Presenter):
    game = GAME
    minutes = 45
    stylesheets = tuple(
        f"games/catan/{name}.css"
        for name in ("cards", "layout", "island", "players", "dock", "trade")
    )
    scripts = ("games/catan/board.js",)
    command_example = "bank wool for ore"

    def prompt(self, sight: Sight) -> str:
        return wording.prompt(sight)

    def waiting(self, sight: Sight) -> str:
        return wording.waiting(sight)

    def scenery(self, view: View) -> island.Scenery:
        return island.scenery(view)

    def place_names(self, view: View) -> Mapping[str, str]:
        return place_names(view)

    def describe_move(self, view: View, move: str) -> str:
        return wording.describe(view, move)

    def board(self, sight: Sight) -> Board:
        view, seat = sight.view, sight.seat
        news, lit = news_of(sight), spots(sight)
        phase, offer = view["phase"], open_offer(sight)
        may_answer = offer is not None and offer.can_answer
        is_playing = bool(sight.must_act) and seat not in view["left"]
        return Board(
            is_classic=view["rules"] == "classic",
            points_to_win=view["points_to_win"],
            players=summaries(sight, news),
            pieces=pieces(view, news),
            robber=island.PLACES.get(view["robber"]),
            robber_field=sight.names.places.get(view["robber"], ""),
            dice=dice(view, news),
            news=news,
            chart=roll_chart(*view["rolls"].values()),
            costs=tuple((kind, tuple(cost.items())) for kind, cost in view["costs"].items()),
            bank=tuple(view["bank"].items()),
            deck_size=view["deck_size"],
            offer=offer,
            piles=hand.piles(sight),
            developments=hand.developments(sight),
            is_own_turn=view["turn"] == seat,
            is_occupied=bool(sight.legal_moves)
            and phase not in ("roll", "main")
            and not may_answer,
            can_trade=actions.can_trade(sight),
            owes=view["discards_owed"][seat] if seat is not None and sight.legal_moves else 0,
            spots=lit,
            must_place=phase != "main",
            purchases=actions.purchases(sight, seat, lit)
            if seat is not None and is_playing
            else [],
            advance=actions.advance(sight),
        )


PRESENTER = CatanPresenter()

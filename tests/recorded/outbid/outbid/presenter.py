"""How Outbid is shown."""

from dataclasses import dataclass

from games.core.events import sentences
from lobby.boards.presenter import Presenter
from lobby.boards.sight import Sight
from outbid import GAME
from outbid.events import Sold
from outbid.moves import Bid


@dataclass(frozen=True)
class Bidder:
    seat: int
    gold: int
    status: str


@dataclass(frozen=True)
class Board:
    bidders: list[Bidder]
    prize: int | None
    last_sale: str
    hand: list[Bid]
    may_bid: bool


class OutbidPresenter(Presenter):
    game = GAME
    minutes = 2
    stylesheets = ("games/outbid/board.css",)
    command_example = "bid 12"

    def prompt(self, sight: Sight) -> str:
        return f"Bid a card for {sight.view['prize']} gold."

    def board(self, sight: Sight) -> Board:
        view = sight.view
        sales = [event for step in sight.steps for event in step.events if isinstance(event, Sold)]
        return Board(
            bidders=[Bidder(seat, n, _status(sight, seat)) for seat, n in enumerate(view["gold"])],
            prize=view["prize"],
            last_sale="".join(sentences(sales[-1:], sight.names)),
            hand=[Bid(card) for card in view["hand"]],
            may_bid=bool(sight.legal_moves),
        )


def _status(sight: Sight, seat: int) -> str:
    if seat in sight.view["left"]:
        return "Left"
    if not sight.view["has_bid"][seat]:
        return ""
    return f"Bid {sight.view['bid']}" if seat == sight.seat else "Has bid"


PRESENTER = OutbidPresenter()

"""How Outbid is shown."""

from games.core.events import sentences
from games.core.i18n import _, pgettext
from lobby.boards.presenter import Presenter
from lobby.boards.regions import Region
from lobby.boards.sight import Avatar, Sight
from outbid import GAME
from outbid.events import Sold
from outbid.moves import Bid
from outbid.view import View

MACROS = "games/outbid/regions.jinja"


class Layout(Region, frozen=True):
    bidders: tuple[str, ...]
    prize: int | None
    last_sale: str
    macro = f"{MACROS}#layout"


class Bidder(Region, frozen=True):
    who: Avatar
    gold: int
    status: str
    macro = f"{MACROS}#bidder"


class Hand(Region, frozen=True):
    bids: tuple[Bid, ...]
    may_bid: bool
    macro = f"{MACROS}#hand"


class OutbidPresenter(Presenter[View]):
    game = GAME
    minutes = 2
    stylesheets = ("games/outbid/board.css",)
    command_example = "bid 12"

    def prompt(self, sight: Sight[View]) -> str:
        return _("Bid a card for {gold} gold.", gold=sight.view.prize)

    def regions(self, sight: Sight[View]) -> list[Region]:
        view = sight.view
        bidders = [
            Bidder(f"bidder-{seat}", who, view.gold[seat], _status(view, seat))
            for seat, who in enumerate(sight.avatars)
        ]
        layout = Layout("outbid", tuple(it.id for it in bidders), view.prize, _last_sale(sight))
        return [layout, *bidders, Hand("hand", tuple(map(Bid, view.hand)), bool(sight.legal_moves))]


def _last_sale(sight: Sight[View]) -> str:
    sales = [event for step in sight.steps for event in step.events if isinstance(event, Sold)]
    return "".join(sentences(sales[-1:], sight.names))


def _status(view: View, seat: int) -> str:
    if seat in view.left:
        return pgettext("outbid", "Left")
    if not view.has_bid[seat]:
        return ""
    return _("Bid {card}", card=view.bid) if seat == view.seat else _("Has bid")


PRESENTER = OutbidPresenter()

"""A move in plain words."""

from games.catan import goods, moves, notation
from games.catan.geometry import CORNER_NAMES, EDGE_NAMES, FIELD_NAMES
from games.catan.goods import NAMES, Goods
from games.catan.state import CARD_TITLES, Terms
from games.core.game import View
from lobby.boards.catan.gazetteer import place_names
from lobby.boards.catan.summaries import COLOURS

_PLAIN: dict[type[moves.Move], str] = {
    moves.Roll: "Roll the dice",
    moves.End: "End your turn",
    moves.BuyCard: "Buy a development card",
    moves.Accept: "Accept the offer",
    moves.Decline: "Decline the offer",
    moves.Withdraw: "Withdraw your offer",
}


def describe(view: View, text: str) -> str:
    names = place_names(view)
    match move := notation.parse(text):
        case moves.BuildRoad(edge):
            return f"Build a road on the {names[EDGE_NAMES[edge]]}"
        case moves.BuildSettlement(corner):
            return f"Build a settlement on the {names[CORNER_NAMES[corner]]}"
        case moves.BuildCity(corner):
            return f"Build a city on the {names[CORNER_NAMES[corner]]}"
        case moves.BankTrade(give, take):
            return f"Give the bank {view['rates'][NAMES[give]]} {NAMES[give]} for 1 {NAMES[take]}"
        case moves.Discard(cards):
            return f"Discard {_amounts(goods.of(*cards))}"
        case moves.MoveRobber(field, victim):
            theft = "" if victim is None else f" and rob the {COLOURS[victim]} player"
            return f"Move the robber to the {names[FIELD_NAMES[field]]}{theft}"
        case moves.PlayCard("knight"):
            return "Play a knight"
        case moves.PlayCard("monopoly", (resource,)):
            return f"Play monopoly on {NAMES[resource]}"
        case moves.PlayCard(card, resources):
            gain = f" for {_amounts(goods.of(*resources))}" if resources else ""
            return f"Play {CARD_TITLES[card]}{gain}"
        case moves.Offer(terms):
            return f"Offer {_terms(terms)}"
        case moves.CounterOffer(_, terms):
            return f"Offer {_terms(terms)} instead"
        case moves.Confirm(_, partner):
            return f"Trade with the {COLOURS[partner]} player"
    return _PLAIN[type(move)]


def _amounts(amounts: Goods) -> str:
    return goods.in_words(goods.by_name(amounts).items())


def _terms(terms: Terms) -> str:
    return f"{_amounts(terms.give)} for {_amounts(terms.take)}"

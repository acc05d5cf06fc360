"""The table's sentences, and moves in a player's words."""

from games.catan import goods, moves, notation
from games.catan.geometry import CORNER_NAMES, EDGE_NAMES, FIELD_NAMES
from games.catan.goods import NAMES, Goods, in_words
from games.catan.state import CARD_TITLES, Terms
from games.catan.view import View
from games.core.words import counted, listed
from lobby.boards.catan.places import place_names
from lobby.boards.catan.players import COLOURS
from lobby.boards.sight import Sight

_MOST_NAMES = 2
_DOING = {
    "setup_settlement": "is placing a settlement",
    "setup_road": "is placing a road",
    "roll": "is about to roll",
    "robber": "is moving the robber",
    "free_roads": "is placing free roads",
    "main": "is trading and building",
    "offer": "is waiting for answers to an offer",
}
_PLAIN: dict[type[moves.Move], str] = {
    moves.Roll: "Roll the dice",
    moves.End: "End your turn",
    moves.BuyCard: "Buy a development card",
    moves.Accept: "Accept the offer",
    moves.Decline: "Decline the offer",
    moves.Retract: "Take back your answer",
    moves.Withdraw: "Withdraw your offer",
}


def prompt(sight: Sight[View]) -> str:
    view = sight.view
    assert sight.seat is not None
    match view.phase:
        case "setup_settlement" if view.settlements[sight.seat]:
            return "Place your second settlement. Its fields pay you at once."
        case "setup_settlement":
            return "Place your first settlement on a lit corner."
        case "setup_road":
            return "Place a road beside your new settlement."
        case "roll" if view.playable_cards:
            return "Your turn: roll the dice, or play a card first."
        case "roll":
            return "Your turn: roll the dice."
        case "discard":
            return f"A 7! Choose {counted(view.discards_owed[sight.seat], 'card')} to discard."
        case "robber":
            return "Move the robber to a lit field."
        case "free_roads":
            return f"Place {counted(view.free_roads, 'free road')}."
        case "offer":
            return _offer(sight)
    can_build = any(move.startswith(("build", "buy")) for move in sight.legal_moves)
    can_offer = view.offers_left and any(view.hand.values())
    can_trade = can_offer or any(move.startswith("bank") for move in sight.legal_moves)
    open_to = {"build": can_build, "trade": can_trade, "play a card": view.playable_cards}
    choices = [*(words for words, is_open in open_to.items() if is_open), "end your turn"]
    return f"You rolled {sum(view.dice or ())}. {listed(choices, 'or').capitalize()}."


def waiting(sight: Sight[View]) -> str:
    view = sight.view
    if view.phase == "discard":
        names = [sight.names.object(seat) for seat in sight.must_act]
        who = listed(names) if len(names) <= _MOST_NAMES else counted(len(names), "player")
        return f"A 7! Waiting for {who} to discard."
    name = sight.chairs[view.turn].name
    if view.phase == "main":
        return f"{name} rolled {sum(view.dice or ())} and {_DOING['main']}."
    return f"{name} {_DOING[view.phase]}."


def _offer(sight: Sight[View]) -> str:
    offer = sight.view.offer
    assert offer is not None
    if offer.seat != sight.seat:
        terms = f"{in_words(offer.give.items())} for {in_words(offer.take.items())}"
        return f"{sight.names.subject(offer.seat)} offers you {terms}."
    if any(move.startswith("confirm") for move in sight.legal_moves):
        return "Choose whom to trade with, or withdraw your offer."
    if any(offer.answers[seat] is None for seat in sight.others if seat not in sight.view.left):
        return "Wait for answers to your offer, or withdraw it."
    return "There is no deal to be made. Withdraw your offer."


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
            return f"Give the bank {view.rates[NAMES[give]]} {NAMES[give]} for 1 {NAMES[take]}"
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
    return in_words(goods.by_name(amounts).items())


def _terms(terms: Terms) -> str:
    return f"{_amounts(terms.give)} for {_amounts(terms.take)}"

"""The sentence above the board."""

from games.catan.goods import in_words
from games.core.words import counted, listed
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


def prompt(sight: Sight) -> str:
    view = sight.view
    assert sight.seat is not None
    match view["phase"]:
        case "setup_settlement" if view["settlements"][sight.seat]:
            return "Place your second settlement. Its fields pay you at once."
        case "setup_settlement":
            return "Place your first settlement on a lit corner."
        case "setup_road":
            return "Place a road beside your new settlement."
        case "roll" if view["playable_cards"]:
            return "Your turn: roll the dice, or play a card first."
        case "roll":
            return "Your turn: roll the dice."
        case "discard":
            return f"A 7! Choose {counted(view['discards_owed'][sight.seat], 'card')} to discard."
        case "robber":
            return "Move the robber to a lit field."
        case "free_roads":
            return f"Place {counted(view['free_roads'], 'free road')}."
        case "offer":
            return _offer(sight)
    can_build = any(move.startswith(("build", "buy")) for move in sight.legal_moves)
    can_trade = any(view["hand"].values()) if view["offers_left"] else len(sight.legal_moves) > 1
    choices = ["build"] * can_build + ["trade"] * can_trade + ["end your turn"]
    return f"You rolled {sum(view['dice'])}. {listed(choices, 'or').capitalize()}."


def waiting(sight: Sight) -> str:
    view = sight.view
    if view["phase"] == "discard":
        names = [sight.names.object(seat) for seat in sight.must_act]
        who = listed(names) if len(names) <= _MOST_NAMES else counted(len(names), "player")
        return f"A 7! Waiting for {who} to discard."
    name = sight.chairs[view["turn"]].name
    if view["phase"] == "main":
        return f"{name} rolled {sum(view['dice'])} and {_DOING['main']}."
    return f"{name} {_DOING[view['phase']]}."


def _offer(sight: Sight) -> str:
    offer = sight.view["offer"]
    if offer["seat"] != sight.seat:
        terms = f"{in_words(offer['give'].items())} for {in_words(offer['take'].items())}"
        return f"{sight.names.subject(offer['seat'])} offers you {terms}."
    if any(move.startswith("confirm") for move in sight.legal_moves):
        return "Choose whom to trade with, or withdraw your offer."
    if any(
        offer["answers"][seat] is None for seat in sight.others if seat not in sight.view["left"]
    ):
        return "Wait for answers to your offer, or withdraw it."
    return "There is no deal to be made. Withdraw your offer."

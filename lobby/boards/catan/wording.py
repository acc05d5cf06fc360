"""The table's sentences, and moves in a player's words."""

from games.catan import goods, moves, notation
from games.catan.goods import NAMES, Goods
from games.catan.state import Terms
from games.catan.view import View
from games.catan.words import (
    RESOURCE_TITLES,
    amount,
    in_words,
    side_in_words,
    to_field,
)
from games.core.i18n import Message, _, lazy, ngettext, plazy
from games.core.words import listed
from lobby.boards.catan.place_names import place_names
from lobby.boards.sight import Sight

_MOST_NAMES = 2
_DOING = {
    "setup_settlement": lazy("{name} is placing a settlement."),
    "setup_road": lazy("{name} is placing a road."),
    "roll": lazy("{name} is about to roll."),
    "robber": lazy("{name} is moving the robber."),
    "free_roads": lazy("{name} is placing free roads."),
    "main": lazy("{name} rolled {total} and is trading and building."),
    "offer": lazy("{name} is waiting for answers to an offer."),
}
# By whether the player can build, trade, and play a card
_CHOICES = {
    (True, True, True): lazy("Build, trade, play a card or end your turn."),
    (True, True, False): lazy("Build, trade or end your turn."),
    (True, False, True): lazy("Build, play a card or end your turn."),
    (True, False, False): lazy("Build or end your turn."),
    (False, True, True): lazy("Trade, play a card or end your turn."),
    (False, True, False): lazy("Trade or end your turn."),
    (False, False, True): lazy("Play a card or end your turn."),
    (False, False, False): lazy("End your turn."),
}
_PLAIN: dict[type[moves.Move], Message] = {
    moves.Roll: lazy("Roll the dice"),
    moves.End: lazy("End your turn"),
    moves.BuyCard: lazy("Buy a development card"),
    moves.Accept: lazy("Accept the offer"),
    moves.Decline: lazy("Decline the offer"),
    moves.Retract: lazy("Take back your answer"),
    moves.Withdraw: lazy("Withdraw your offer"),
}
_VICTIMS = (
    plazy("accusative", "the red player"),
    plazy("accusative", "the blue player"),
    plazy("accusative", "the orange player"),
    plazy("accusative", "the violet player"),
    plazy("accusative", "the teal player"),
    plazy("accusative", "the pink player"),
)
_TRADE_WITH = (
    lazy("Trade with the red player"),
    lazy("Trade with the blue player"),
    lazy("Trade with the orange player"),
    lazy("Trade with the violet player"),
    lazy("Trade with the teal player"),
    lazy("Trade with the pink player"),
)


def prompt(sight: Sight[View]) -> str:
    view = sight.view
    assert sight.seat is not None
    match view.phase:
        case "setup_settlement" if view.settlements[sight.seat]:
            return _("Place your second settlement. Its fields pay you at once.")
        case "setup_settlement":
            return _("Place your first settlement on a lit corner.")
        case "setup_road":
            return _("Place a road beside your new settlement.")
        case "roll" if view.playable_cards:
            return _("Your turn: roll the dice, or play a card first.")
        case "roll":
            return _("Your turn: roll the dice.")
        case "discard":
            return ngettext(
                "A 7! Choose {count} card to discard.",
                "A 7! Choose {count} cards to discard.",
                view.discards_owed[sight.seat],
            )
        case "robber":
            return _("Move the robber to a lit field.")
        case "free_roads":
            return ngettext(
                "Place {count} free road.", "Place {count} free roads.", view.free_roads
            )
        case "offer":
            return _offer(sight)
    can_build = any(move.startswith(("build", "buy")) for move in sight.legal_moves)
    can_offer = view.offers_left and any(view.hand.values())
    can_trade = can_offer or any(move.startswith("bank") for move in sight.legal_moves)
    if view.paired:
        opening = _("Your paired turn, with no roll.")
    else:
        opening = _("You rolled {total}.", total=sum(view.dice or ()))
    return f"{opening} {_CHOICES[can_build, bool(can_trade), bool(view.playable_cards)]}"


def waiting(sight: Sight[View]) -> str:
    view = sight.view
    if view.paired and view.phase == "main":
        name = sight.chairs[view.turn].name
        return _("{name} has a paired turn, and may build without rolling.", name=name)
    if view.phase != "discard":
        return _DOING[view.phase].format(
            name=sight.chairs[view.turn].name, total=sum(view.dice or ())
        )
    count = len(sight.must_act)
    if count > _MOST_NAMES:
        return ngettext(
            "A 7! Waiting for {count} player to discard.",
            "A 7! Waiting for {count} players to discard.",
            count,
        )
    names = [sight.names.seats[seat] for seat in sight.must_act]
    if count == 1:
        return _("A 7! Waiting for {name} to discard.", name=names[0])
    return _("A 7! Waiting for {names} to discard.", names=listed(names))


def _offer(sight: Sight[View]) -> str:
    offer = sight.view.offer
    assert offer is not None
    if offer.seat != sight.seat:
        return _(
            "{name} offers you {give} for {take}.",
            name=sight.names.seats[offer.seat],
            give=side_in_words(offer.give.items()),
            take=side_in_words(offer.take.items()),
        )
    if any(move.startswith("confirm") for move in sight.legal_moves):
        return _("Choose whom to trade with, or withdraw your offer.")
    asked = [it for it in sight.others if offer.is_made_to(it) and it not in sight.view.left]
    if any(offer.answers[seat] is None for seat in asked):
        return _("Wait for answers to your offer, or withdraw it.")
    return _("There is no deal to be made. Withdraw your offer.")


def describe(view: View, text: str) -> str:
    where = place_names(view).locations
    match move := notation.parse(text, view.board.island):
        case moves.BuildRoad(island, edge):
            return _("Build a road {where}", where=where[island.edge_names[edge]])
        case moves.BuildSettlement(island, corner):
            return _("Build a settlement {where}", where=where[island.corner_names[corner]])
        case moves.BuildCity(island, corner):
            return _("Build a city {where}", where=where[island.corner_names[corner]])
        case moves.BankTrade(give, take):
            price = amount(NAMES[give], view.rates[NAMES[give]])
            return _("Give the bank {give} for {take}", give=price, take=amount(NAMES[take], 1))
        case moves.Discard(cards):
            return _("Discard {goods}", goods=_amounts(goods.of(*cards)))
        case moves.MoveRobber(field=field, victim=victim):
            whither = to_field(view.fields[field].resource, view.fields[field].number)
            if victim is None:
                return _("Move the robber {whither}", whither=whither)
            return _(
                "Move the robber {whither} and rob {victim}",
                whither=whither,
                victim=_VICTIMS[victim],
            )
        case moves.PlayCard("knight"):
            return _("Play a knight")
        case moves.PlayCard("monopoly", (resource,)):
            return _("Play monopoly on {resource}", resource=RESOURCE_TITLES[NAMES[resource]])
        case moves.PlayCard("plenty", resources):
            return _("Play year of plenty for {goods}", goods=_amounts(goods.of(*resources)))
        case moves.PlayCard():
            return _("Play road building")
        case moves.Offer(terms):
            return _("Offer {give} for {take}", **_terms(terms))
        case moves.CounterOffer(terms=terms):
            return _("Offer {give} for {take} instead", **_terms(terms))
        case moves.Confirm(partner=partner):
            return str(_TRADE_WITH[partner])
    return str(_PLAIN[type(move)])


def _amounts(amounts: Goods) -> str:
    return in_words(goods.by_name(amounts).items())


def _terms(terms: Terms) -> dict[str, str]:
    sides = {"give": terms.give, "take": terms.take}
    return {side: side_in_words(goods.by_name(it).items()) for side, it in sides.items()}

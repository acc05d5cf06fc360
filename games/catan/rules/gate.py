"""For each kind of move: when it can be made, what else may forbid it, and what it does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.catan import moves
from games.catan.moves import Move
from games.catan.rules import bank, building, cards, discards, offers, production, robber, turns
from games.catan.state import Phase, State
from games.core.chance import Chance
from games.core.events import Event
from games.core.i18n import Message, Text, _, lazy


@dataclass(frozen=True, slots=True)
class Rule:
    phases: tuple[Phase, ...]
    apply: Callable[[State, int, Any, Chance], list[Event]]
    refusal: Callable[[State, int, Any], Text | None] | None = None
    untimely: Message | None = None
    """What to say when the player is free to act but this move has no occasion."""
    classic_only: Message | None = None
    """What to say in the simple game, if it lacks this move."""


_NO_OFFER = lazy("There is no open offer.")
_CARDS = lazy("The simple game has no development cards.")
_TRADE = lazy("The simple game has no trade between players.")

_RULES: dict[type[Move], Rule] = {
    moves.Roll: Rule(
        ("roll",), production.roll, untimely=lazy("You have already rolled in this turn.")
    ),
    moves.End: Rule(("main",), turns.end),
    moves.BuildRoad: Rule(
        ("main", "setup_road", "free_roads"), building.build_road, building.road_refusal
    ),
    moves.BuildSettlement: Rule(
        ("main", "setup_settlement"), building.build_settlement, building.settlement_refusal
    ),
    moves.BuildCity: Rule(("main",), building.build_city, building.city_refusal),
    moves.BankTrade: Rule(("main",), bank.trade, bank.refusal),
    moves.Discard: Rule(
        ("discard",), discards.discard, discards.refusal, lazy("You have nothing to discard.")
    ),
    moves.MoveRobber: Rule(
        ("robber",),
        robber.move_robber,
        robber.refusal,
        untimely=lazy("The robber moves only after a 7 or a knight."),
        classic_only=lazy("The simple game has no robber."),
    ),
    moves.BuyCard: Rule(("main",), cards.buy, cards.buy_refusal, classic_only=_CARDS),
    moves.PlayCard: Rule(("main", "roll"), cards.play, cards.play_refusal, classic_only=_CARDS),
    moves.Offer: Rule(("main",), offers.make, offers.offer_refusal, classic_only=_TRADE),
    moves.Accept: Rule(("offer",), offers.accept, offers.answer_refusal, _NO_OFFER, _TRADE),
    moves.Decline: Rule(("offer",), offers.decline, offers.answer_refusal, _NO_OFFER, _TRADE),
    moves.CounterOffer: Rule(("offer",), offers.counter, offers.answer_refusal, _NO_OFFER, _TRADE),
    moves.Retract: Rule(("offer",), offers.retract, offers.retract_refusal, _NO_OFFER, _TRADE),
    moves.Confirm: Rule(("offer",), offers.confirm, offers.confirm_refusal, _NO_OFFER, _TRADE),
    moves.Withdraw: Rule(("offer",), offers.withdraw, offers.withdraw_refusal, _NO_OFFER, _TRADE),
}

_DUE_FIRST: dict[Phase, Message] = {
    "setup_settlement": lazy("Place a settlement first."),
    "setup_road": lazy("Place a road beside your new settlement first."),
    "roll": lazy("Roll the dice first."),
    "discard": lazy("Finish discarding first."),
    "robber": lazy("Move the robber first."),
    "free_roads": lazy("Place your free roads first."),
    "offer": lazy("Confirm or withdraw your offer first."),
}


def refusal(state: State, seat: int, move: Move) -> str | None:
    why = _refusal(state, seat, move)
    return None if why is None else str(why)


def _refusal(state: State, seat: int, move: Move) -> Text | None:
    rule = _RULES[type(move)]
    if rule.classic_only and not state.classic:
        return rule.classic_only
    if state.phase in rule.phases:
        return rule.refusal(state, seat, move) if rule.refusal else None
    if state.phase == "offer" and seat != state.turn:
        return _("It is not your turn. You can only accept, decline or counter the offer.")
    if state.paired and isinstance(move, moves.Roll):
        return _("There is no roll in a paired turn.")
    if rule.untimely and state.phase in ("roll", "main"):
        return rule.untimely
    return _DUE_FIRST[state.phase]


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    return _RULES[type(move)].apply(state, seat, move, chance)

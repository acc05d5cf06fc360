"""The legal moves, drawn from the same rules that refuse the others."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from games.catan import goods, moves
from games.catan.goods import CITY_COST, RESOURCES, ROAD_COST, SETTLEMENT_COST, Card, covers
from games.catan.islands import ISLANDS, Island
from games.catan.rules import bank, building, cards, offers, robber
from games.catan.state import OpenOffer, Phase, State, Terms

LISTED_OFFERS_A_TURN = 3
"""Later offers are accepted unlisted, so that a player who picks from the list cannot pester."""


class _Texts:
    """The moves that name a place on one island, by that place."""

    def __init__(self, island: Island) -> None:
        self.roads = [str(moves.BuildRoad(island, edge)) for edge in island.edges]
        self.settlements = [str(moves.BuildSettlement(island, it)) for it in island.corners]
        self.cities = [str(moves.BuildCity(island, it)) for it in island.corners]
        victims = (None, *range(island.most_players))
        self.robberies = [
            {victim: str(moves.MoveRobber(island, field, victim)) for victim in victims}
            for field in island.fields
        ]


_TEXTS = {name: _Texts(island) for name, island in ISLANDS.items()}
_DISCARDS = [str(moves.Discard((resource,))) for resource in RESOURCES]
_BANK_TRADES = [
    [moves.BankTrade(give, take) for take in RESOURCES if take != give] for give in RESOURCES
]
_BUY = moves.BuyCard()


def legal_moves(state: State, seat: int) -> list[str]:
    return _BY_PHASE[state.phase](state, seat)


def _main(state: State, seat: int) -> list[str]:
    hand = state.seats[seat].hand
    listed = []
    if covers(hand, CITY_COST):
        listed += _cities(state, seat)
    if covers(hand, ROAD_COST):
        if covers(hand, SETTLEMENT_COST):
            listed += _settlements(state, seat)
        listed += _roads(state, seat)
    if covers(hand, goods.CARD_COST) and not cards.buy_refusal(state, seat, _BUY):
        listed.append(str(_BUY))
    for card in cards.playable(state, seat):
        listed += _plays(card)
    for held, rate, trades in zip(hand, state.board.rates[seat], _BANK_TRADES, strict=True):
        if held >= rate:
            listed += _bank_trades(state, seat, trades)
    if state.classic and not state.paired and len(state.turn_offers) < LISTED_OFFERS_A_TURN:
        listed += _simple_offers(*hand)
    listed.append("end")
    return listed


def _before_roll(state: State, seat: int) -> list[str]:
    return ["roll", *[text for card in cards.playable(state, seat) for text in _plays(card)]]


def _roads(state: State, seat: int) -> list[str]:
    texts = _TEXTS[state.board.island_name].roads
    return [texts[edge] for edge in building.road_sites(state, seat)]


def _settlements(state: State, seat: int) -> list[str]:
    texts = _TEXTS[state.board.island_name].settlements
    return [texts[corner] for corner in building.settlement_sites(state, seat)]


def _cities(state: State, seat: int) -> list[str]:
    texts = _TEXTS[state.board.island_name].cities
    return [texts[corner] for corner in building.city_sites(state, seat)]


def _bank_trades(state: State, seat: int, trades: list[moves.BankTrade]) -> list[str]:
    return [str(trade) for trade in trades if not bank.refusal(state, seat, trade)]


def _discards(state: State, seat: int) -> list[str]:
    return [_DISCARDS[resource] for resource, held in enumerate(state.seats[seat].hand) if held]


def _robberies(state: State, seat: int) -> list[str]:
    texts = _TEXTS[state.board.island_name].robberies
    return [
        texts[field][victim]
        for field, victims in robber.targets(state, seat).items()
        for victim in victims or (None,)
    ]


def _answers(state: State, seat: int) -> list[str]:
    offer, hand = state.offer, state.seats[seat].hand
    assert offer is not None
    if seat != state.turn:
        answers = _answers_to(offer.number)
        if offer.terms.is_open_ended:
            return [*_simple_counters(offer, hand), answers[-1]]
        return [*answers] if covers(hand, offer.terms.take) else [answers[-1]]
    return _deals(state, offer)


def _deals(state: State, offer: OpenOffer) -> list[str]:
    listed = []
    for partner, answer in enumerate(offer.answers):
        if answer and answer.terms:
            deal = _confirmation(offer.number, partner)
            if not offers.confirm_refusal(state, state.turn, deal):
                listed.append(str(deal))
    return [*listed, "withdraw"]


_confirmation = lru_cache(maxsize=4096)(moves.Confirm)


def _simple_counters(offer: OpenOffer, hand: list[int]) -> list[str]:
    """The offer's own terms, with one card in place of its "any"."""
    give, take = offer.terms.take, offer.terms.give
    singles = [goods.of(it) for it in RESOURCES if not give[it] and not take[it]]
    filled = [Terms(give, card) if any(give) else Terms(card, take) for card in singles]
    return [str(moves.CounterOffer(offer.number, it)) for it in filled if covers(hand, it.give)]


@lru_cache(maxsize=4096)
def _answers_to(offer: int) -> tuple[str, str]:
    return str(moves.Accept(offer)), str(moves.Decline(offer))


@cache
def _plays(card: Card) -> list[str]:
    choices = combinations_with_replacement(RESOURCES, moves.PlayCard.resources_named.get(card, 0))
    return [str(moves.PlayCard(card, resources)) for resources in choices]


_OFFERS = [
    [
        [
            str(moves.Offer(Terms(goods.of(*[give] * count), goods.of(take))))
            for count in range(1, most + 1)
            for take in RESOURCES
            if take != give
        ]
        for most in range(3)
    ]
    for give in RESOURCES
]


@lru_cache(maxsize=4096)
def _simple_offers(*hand: int) -> list[str]:
    """One or two of a resource that is held, for one of another."""
    return [text for give, held in enumerate(hand) for text in _OFFERS[give][min(held, 2)]]


_BY_PHASE: dict[Phase, Callable[[State, int], list[str]]] = {
    "setup_settlement": _settlements,
    "setup_road": _roads,
    "roll": _before_roll,
    "discard": _discards,
    "robber": _robberies,
    "free_roads": _roads,
    "main": _main,
    "offer": _answers,
}

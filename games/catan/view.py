"""What one seat, or a spectator, may know."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from games.catan import goods
from games.catan.board import (
    ANY_HARBOUR_RATE,
    MAX_CITIES,
    MAX_ROADS,
    MAX_SETTLEMENTS,
    OWN_HARBOUR_RATE,
    Board,
)
from games.catan.goods import NAMES, Card, Goods
from games.catan.islands import ISLANDS, IslandName
from games.catan.moves import Confirm
from games.catan.rules import cards
from games.catan.rules.offers import OFFERS_A_TURN
from games.catan.state import Answer, Phase, State, Terms
from games.core.game import BaseView

Amounts = dict[str, int]
"""By the resource's name."""

_RESOURCE_NAMED = {name: resource for resource, name in enumerate(NAMES)}
_COSTS = {
    "road": goods.by_name(goods.ROAD_COST),
    "settlement": goods.by_name(goods.SETTLEMENT_COST),
    "city": goods.by_name(goods.CITY_COST),
    "card": goods.by_name(goods.CARD_COST),
}
_TOTALS = [str(total) for total in range(2, 13)]


class FieldView(Struct, frozen=True):
    at: str
    resource: str
    """Or "desert"."""
    number: int | None


class HarbourView(Struct, frozen=True):
    at: str
    resource: str
    """Or "any"."""
    rate: int


class PiecesLeft(Struct, frozen=True):
    road: int
    settlement: int
    city: int


class TermsView(Struct, frozen=True):
    give: Amounts
    take: Amounts


class AnswerView(Struct, frozen=True, omit_defaults=True):
    reply: Literal["accept", "decline", "counter"]
    give: Amounts = {}
    take: Amounts = {}
    """What the one who answers would give and take, unless they declined."""


class OfferView(Struct, frozen=True, omit_defaults=True):
    number: int
    seat: int
    give: Amounts
    take: Amounts
    """One of the two is empty if the offer says "any" there."""
    answers: list[AnswerView | None]
    """By seat."""
    retracted: list[int] = []
    """A seat for each answer that was taken back."""
    to: list[int] = []
    """The seats that may answer, unless all may."""

    @property
    def is_open_ended(self) -> bool:
        return not (self.give and self.take)

    def is_made_to(self, seat: int) -> bool:
        return seat in self.to if self.to else seat != self.seat

    def confirmation(self, partner: int) -> Confirm:
        return Confirm(self.number, partner)


class View(BaseView, frozen=True, kw_only=True, dict=True):
    rules: Literal["classic", "simple"]
    points_to_win: int
    friendly_robber: bool
    discard_limit: int
    dice_deck: bool
    costs: dict[str, Amounts]
    bank: Amounts
    deck_size: int
    dice: list[int] | None
    rolls: dict[str, int]
    """How often each total has come up."""
    dice_drawn: list[list[int]]
    """From the deck of dice, since it was last shuffled."""
    left: list[int]
    winner: int | None

    island: IslandName
    fields: list[FieldView]
    harbours: list[HarbourView]
    robber: str | None

    # By seat, but for the two awards
    settlements: list[list[str]]
    cities: list[list[str]]
    roads: list[list[str]]
    pieces_left: list[PiecesLeft]
    points: list[int]
    point_cards: list[int] | None
    hand_sizes: list[int]
    card_counts: list[int]
    played_cards: list[list[Card]]
    knights: list[int]
    road_lengths: list[int]
    longest_road: int | None
    largest_army: int | None
    discards_owed: list[int]

    phase: Phase | Literal["over"]
    turn: int
    paired: bool
    roller: int
    """The same as `turn`, except in a paired turn."""
    round: int
    rolled: bool
    card_played: bool
    free_roads: int
    offer: OfferView | None
    turn_offers: list[TermsView]
    offers_left: int

    # The seat's own, and empty for a spectator
    hand: Amounts
    cards: list[Card]
    new_cards: list[Card]
    playable_cards: list[Card]
    set_aside: Amounts
    rates: Amounts
    own_points: int | None

    @cached_property
    def board(self) -> Board:
        """The island in the engine's own terms, for asking where pieces may stand."""
        island = ISLANDS[self.island]
        return Board(
            resources=[_RESOURCE_NAMED.get(field.resource) for field in self.fields],
            numbers=[field.number for field in self.fields],
            harbours=[_RESOURCE_NAMED.get(harbour.resource) for harbour in self.harbours],
            robber=island.field_at[self.robber] if self.robber else None,
            settlements=[[island.corner_at[at] for at in places] for places in self.settlements],
            cities=[[island.corner_at[at] for at in places] for places in self.cities],
            roads=[[island.edge_at[at] for at in places] for places in self.roads],
            island_name=self.island,
        )

    def known_points(self, seat: int) -> int:
        """The viewer's own include their hidden cards."""
        if seat == self.seat and self.own_points is not None:
            return self.own_points
        return self.points[seat]


def view(state: State, seat: int | None) -> View:
    board, island, players = state.board, state.board.island, state.seats
    points = state.points if state.over else state.shown_points
    own = None if seat is None else players[seat]
    is_on_turn = seat == state.turn and not state.over
    may_play = is_on_turn and state.phase in ("roll", "main")
    return View(
        seat=seat,
        rules="classic" if state.classic else "simple",
        points_to_win=state.points_to_win,
        friendly_robber=state.friendly_robber,
        discard_limit=state.discard_limit,
        dice_deck=bool(state.dice_deck),
        costs={kind: dict(it) for kind, it in _COSTS.items() if state.classic or kind != "card"},
        bank=_all_five(state.bank),
        deck_size=len(state.deck),
        dice=list(state.dice) if state.dice else None,
        rolls=dict(zip(_TOTALS, state.rolls, strict=True)),
        dice_drawn=[list(dice) for dice in state.dice_drawn],
        left=list(state.left),
        winner=state.winner,
        island=island.name,
        fields=_fields(board),
        harbours=_harbours(board),
        robber=None if board.robber is None else island.field_names[board.robber],
        settlements=[[island.corner_names[c] for c in corners] for corners in board.settlements],
        cities=[[island.corner_names[c] for c in corners] for corners in board.cities],
        roads=[[island.edge_names[edge] for edge in edges] for edges in board.roads],
        pieces_left=[_pieces_left(board, each) for each in range(state.players)],
        points=[points(each) for each in range(state.players)],
        point_cards=[player.cards.count("point") for player in players] if state.over else None,
        hand_sizes=[sum(player.hand) for player in players],
        card_counts=[len(player.cards) for player in players],
        played_cards=[list(player.played) for player in players],
        knights=[player.knights for player in players],
        road_lengths=[player.road_length for player in players],
        longest_road=state.longest_road,
        largest_army=state.largest_army,
        discards_owed=[player.owes for player in players],
        phase="over" if state.over else state.phase,
        turn=state.turn,
        paired=state.paired,
        roller=state.roller,
        round=state.turns_passed // state.players + 1,
        rolled=state.rolled,
        card_played=state.card_played,
        free_roads=state.free_roads,
        offer=_offer(state),
        turn_offers=[TermsView(*_sides(terms)) for terms in state.turn_offers],
        offers_left=OFFERS_A_TURN - len(state.turn_offers)
        if state.classic and not state.paired
        else 0,
        hand=_all_five(own.hand) if own else {},
        cards=list(own.cards) if own else [],
        new_cards=own.cards[len(own.cards) - state.new_cards :] if own and is_on_turn else [],
        playable_cards=cards.playable(state, state.turn) if may_play else [],
        set_aside=goods.by_name(goods.of(*own.set_aside)) if own else {},
        rates={} if seat is None else _all_five(board.rates[seat]),
        own_points=None if seat is None else state.points(seat),
    )


def _fields(board: Board) -> list[FieldView]:
    return [
        FieldView(at, "desert" if kind is None else NAMES[kind], number)
        for at, kind, number in zip(
            board.island.field_names, board.resources, board.numbers, strict=True
        )
    ]


def _harbours(board: Board) -> list[HarbourView]:
    return [
        HarbourView(board.island.edge_names[edge], "any", ANY_HARBOUR_RATE)
        if kind is None
        else HarbourView(board.island.edge_names[edge], NAMES[kind], OWN_HARBOUR_RATE)
        for edge, kind in zip(board.island.harbour_edges, board.harbours, strict=False)
    ]


def _pieces_left(board: Board, seat: int) -> PiecesLeft:
    return PiecesLeft(
        road=MAX_ROADS - len(board.roads[seat]),
        settlement=MAX_SETTLEMENTS - len(board.settlements[seat]),
        city=MAX_CITIES - len(board.cities[seat]),
    )


def _offer(state: State) -> OfferView | None:
    if (offer := state.offer) is None:
        return None
    answers = [_answer(answer) if answer else None for answer in offer.answers]
    return OfferView(
        offer.number,
        state.turn,
        *_sides(offer.terms),
        answers,
        list(offer.retracted),
        list(offer.to),
    )


def _answer(answer: Answer) -> AnswerView:
    if answer.terms is None:
        return AnswerView(answer.reply)
    return AnswerView(answer.reply, *_sides(answer.terms))


def _sides(terms: Terms) -> tuple[Amounts, Amounts]:
    return goods.by_name(terms.give), goods.by_name(terms.take)


def _all_five(amounts: Goods) -> Amounts:
    return dict(zip(NAMES, amounts, strict=True))

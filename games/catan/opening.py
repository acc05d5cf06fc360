"""The state that a match starts in: an empty island, or a set position."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

import msgspec

from games.catan import notation
from games.catan.board import MAX_CITIES, MAX_ROADS, MAX_SETTLEMENTS, Board
from games.catan.goods import NAMES, NOTHING, Card
from games.catan.islands import ISLANDS
from games.catan.layout import empty_board
from games.catan.rules import awards, dice, turns
from games.catan.state import Player, State
from games.catan.words import (
    amount,
)
from games.core.chance import Chance
from games.core.errors import IllegalMove, SetupError
from games.core.game import Opening
from games.core.i18n import _
from games.core.positions import read_position

T = TypeVar("T")


class Position(msgspec.Struct, forbid_unknown_fields=True):
    settlements: list[Annotated[list[str], msgspec.Meta(max_length=MAX_SETTLEMENTS)]] = []
    cities: list[Annotated[list[str], msgspec.Meta(max_length=MAX_CITIES)]] = []
    roads: list[Annotated[list[str], msgspec.Meta(max_length=MAX_ROADS)]] = []
    hands: list[dict[str, Annotated[int, msgspec.Meta(ge=0)]]] = []
    cards: list[list[Card]] = []
    knights: list[Annotated[int, msgspec.Meta(ge=0)]] = []
    longest_road: int | None = None
    largest_army: int | None = None
    robber: str | None = None
    dice: list[Annotated[int, msgspec.Meta(ge=2, le=12)]] = []
    deck: list[Card] | None = None


def start(opening: Opening, chance: Chance) -> State:
    players, options = opening.players, opening.options
    classic = options["rules"] == "classic"
    island = ISLANDS[options["island"]]
    shuffled = options["board"] == "random" and opening.position is None
    state = State(
        players=players,
        rules_version=opening.rules_version,
        classic=classic,
        points_to_win=options["points"],
        friendly_robber=options["friendly_robber"],
        discard_limit=options["discard_limit"],
        board=empty_board(
            island, players, classic=classic, shuffled_by=chance if shuffled else None
        ),
        seats=[Player(list(NOTHING)) for _seat in range(players)],
        bank=[island.supply] * len(NAMES),
        deck=list(island.deck.elements()) if classic else [],
        phase="roll",
        rolls=[0] * 11,
    )
    chance.shuffle(state.deck)
    if options["dice_deck"]:
        dice.shuffle(state, chance)
    if opening.position is None:
        state.placements = [*range(players), *reversed(range(players))]
        turns.next_placement(state)
    else:
        _lay_out(state, read_position(opening.position, Position))
    return state


def _lay_out(state: State, position: Position) -> None:
    _check_fit(state, position)
    _place_pieces(state.board, position)
    _deal_hands(state, position)
    for seat, player in enumerate(state.seats):
        player.road_length = awards.road_length(state.board, seat)
    state.longest_road, state.set_rolls = position.longest_road, position.dice
    if state.classic:
        _deal_cards(state, position)
        state.largest_army = position.largest_army
        if position.robber is not None:
            state.board.robber = _read(
                "robber", notation.parse_field, position.robber, state.board.island
            )
    turns.check_for_win(state)


def _check_fit(state: State, position: Position) -> None:
    for key in ("settlements", "cities", "roads", "hands", "cards", "knights"):
        if len(getattr(position, key)) > state.players:
            raise SetupError(
                _(
                    "The position has {key} for more than {seats} seats.",
                    key=key,
                    seats=state.players,
                )
            )
    for key in ("longest_road", "largest_army"):
        if getattr(position, key) not in (None, *range(state.players)):
            raise SetupError(
                _("The position's {key} must be a seat at this table, or null.", key=key)
            )
    deck = state.board.island.deck
    for key, count, most in (
        ("knights", max(position.knights, default=0), deck["knight"]),
        ("deck", len(position.deck or ()), deck.total()),
    ):
        if count > most:
            why = _("The position's {key} can count at most {most} cards.", key=key, most=most)
            raise SetupError(why)


def _place_pieces(board: Board, position: Position) -> None:
    for key, pieces in (("settlements", position.settlements), ("cities", position.cities)):
        for seat, name in _by_seat(pieces):
            corner = _read(key, notation.parse_corner, name, board.island)
            if _is_vacant(board.corner_owners[corner], seat, name):
                board.add_settlement(seat, corner)
            if key == "cities" and corner not in board.cities[seat]:
                board.add_city(seat, corner)
    for seat, name in _by_seat(position.roads):
        edge = _read("roads", notation.parse_edge, name, board.island)
        if _is_vacant(board.edge_owners[edge], seat, name):
            board.add_road(seat, edge)


def _is_vacant(owner: int | None, seat: int, name: str) -> bool:
    """A seat may name one of its places twice, but two seats cannot share one."""
    if owner not in (None, seat):
        raise SetupError(_("The position gives {place} to two seats.", place=name[:20]))
    return owner is None


def _deal_hands(state: State, position: Position) -> None:
    for player, hand in zip(state.seats, position.hands, strict=False):
        for name, count in hand.items():
            resource = _read("hands", notation.parse_resource, name)
            player.hand[resource] += count
            state.bank[resource] -= count
            if state.bank[resource] < 0:
                supply = amount(NAMES[resource], state.board.island.supply)
                raise SetupError(_("The position's hands hold more than {amount}.", amount=supply))


def _deal_cards(state: State, position: Position) -> None:
    for seat, card in _by_seat(position.cards):
        state.seats[seat].cards.append(card)
    for player, knights in zip(state.seats, position.knights, strict=False):
        player.played = ["knight"] * knights
    dealt = Counter(card for player in state.seats for card in player.cards + player.played)
    for card in (dealt & state.board.island.deck).elements():
        state.deck.remove(card)
    if position.deck is not None:
        state.deck = position.deck


def _by_seat(lists: Sequence[Sequence[T]]) -> list[tuple[int, T]]:
    return [(seat, item) for seat, items in enumerate(lists) for item in items]


def _read(key: str, parse: Callable[..., int], *given: object) -> int:
    try:
        return parse(*given)
    except IllegalMove as error:
        why = _("The position's {key} cannot be read. {reason}", key=key, reason=error)
        raise SetupError(why) from error

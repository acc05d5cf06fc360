"""The board that shedding games share: players round a table, a stock, a pile and a hand."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from games.core.events import Event
from games.core.game import View
from lobby.boards.presenter import Presenter
from lobby.boards.sight import Sight
from lobby.matches.frames import Chair

WIDEST_FAN = 7
PILE_SHOWN = 3
# hand.css places this many. In a longer hand, equal cards share a place.
LONGEST_HAND = 60
# By the number of opponents, how many of them sit at each side. The rest sit opposite.
AT_EACH_SIDE = (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3)


class Face(Struct, frozen=True, cache_hash=True):
    symbol: str
    name: str
    suit: str | None
    """None for a wild card, which names one."""


class Deed(Struct, frozen=True):
    """What an event shows: a note and travelling cards at a seat, or a call by whoever moved."""

    seat: int | None = None
    note: str = ""
    suit: str | None = None
    lays: bool = False
    draws: int = 0
    drawn: Sequence[str] = ()
    call: str = ""


class Trail(Struct):
    """What one seat has lately done. Moves go by their numbers, and 0 is none."""

    note: str = ""
    suit: str | None = None
    drew_at: int = 0
    drew: int = 0


class Place(Struct):
    seat: int
    chair: Chair
    cards: int
    fan: int
    state: str
    """ "turn", "left" or ""."""
    trail: Trail


class Held(Struct, frozen=True):
    id: str
    face: Face
    move: str
    is_lit: bool
    drawn_at: int
    copies: int


class Choice(Struct):
    move: str
    suit: str
    name: str
    held: int


class Stock(Struct):
    name: str
    move: str
    action: str
    """What its button says."""
    remark: str = ""


class Sign(Struct):
    """Something in force, shown beside the pile."""

    words: str
    suit: str | None = None
    is_threat: bool = False


class Call(Struct):
    move: int
    caller: str
    words: str


class Board(Struct, kw_only=True):
    sides: dict[str, list[Place]]
    """Clockwise from the viewer."""
    own: Place | None
    hand: list[Held]
    pickers: dict[str, list[Choice]]
    """By the symbol of each wild card that may be laid."""
    pile: list[tuple[int, Face]]
    """The top few cards, each after its height in the pile."""
    named: str | None
    """The suit that a wild card on top has named."""
    laid_at: int
    laid_by: int | None
    stock: Stock
    stock_size: int
    can_move: bool
    can_draw: bool
    signs: list[Sign]
    call: Call | None
    direction: int | None
    may_announce: bool


class SheddingPresenter(Presenter):
    stylesheets = tuple(f"games/shedding/{name}.css" for name in ("cards", "table", "hand"))
    scripts = ("games/shedding/travel.js", "games/shedding/keys.js")
    faces: Mapping[str, Face]
    """By the card's text."""
    suits: Mapping[str, str]
    """Each suit's name, by its text in a move."""

    @abstractmethod
    def stock(self, sight: Sight) -> Stock: ...

    @abstractmethod
    def signs(self, view: View) -> list[Sign]: ...

    @abstractmethod
    def deed(self, event: Event) -> Deed | None: ...

    def may_announce(self, sight: Sight) -> bool:
        """Whether "Last card!" can go with the viewer's next card."""
        return False

    def board(self, sight: Sight) -> Board:
        view = sight.view
        deeds = [
            (step.number, deed)
            for step in sight.unseen_steps
            for event in step.events
            if (deed := self.deed(event))
        ]
        places = _places(sight, deeds)
        hand = self._hand(sight, {card: move for move, it in deeds for card in it.drawn})
        pile = list(enumerate([*view["pile"], view["top"]]))[-PILE_SHOWN:]
        laid_at, laid_by = max(((n, it.seat) for n, it in deeds if it.lays), default=(0, None))
        stock = self.stock(sight)
        signs = [] if view["over"] else self.signs(view)
        in_force = next((sign.suit for sign in signs if sign.suit), None)
        return Board(
            sides=_sides([places[seat] for seat in sight.others]),
            own=None if sight.seat is None else places[sight.seat],
            hand=hand,
            pickers={
                held.face.symbol: self._choices(held.move, view)
                for held in hand
                if held.is_lit and held.face.suit is None
            },
            pile=[(height, self.faces[card]) for height, card in pile],
            named=None if self.faces[view["top"]].suit else in_force,
            laid_at=laid_at,
            laid_by=laid_by,
            stock=stock,
            stock_size=view["draw_size"],
            can_move=bool(sight.legal_moves),
            can_draw=stock.move in sight.legal_moves,
            signs=signs,
            call=_call(sight, deeds),
            direction=view.get("direction"),
            may_announce=self.may_announce(sight),
        )

    def _hand(self, sight: Sight, drawn_at: Mapping[str, int]) -> list[Held]:
        cards: list[str] = sight.view["hand"]
        legal = set(sight.legal_moves)
        is_stacked = len(cards) > LONGEST_HAND
        any_suit = next(iter(self.suits))
        hand = []
        for card, count in Counter(cards).items():
            face, move = self.faces[card], f"play {card}"
            is_lit = (move if face.suit else f"{move} {any_suit}") in legal
            places, copies = (1, count) if is_stacked else (count, 1)
            for twin in range(1, places + 1):
                drawn = drawn_at.get(card, 0) if twin == places else 0
                hand.append(Held(f"held-{face.symbol}-{twin}", face, move, is_lit, drawn, copies))
        return hand

    def _choices(self, move: str, view: View) -> list[Choice]:
        held = Counter(self.faces[card].suit for card in view["hand"])
        return [Choice(f"{move} {it}", it, name, held[it]) for it, name in self.suits.items()]


def _places(sight: Sight, deeds: Sequence[tuple[int, Deed]]) -> list[Place]:
    places = []
    for seat, cards in enumerate(sight.view["hand_sizes"]):
        state = "left" if seat in sight.view["left"] else "turn" if seat in sight.must_act else ""
        places.append(
            Place(seat, sight.chairs[seat], cards, min(cards, WIDEST_FAN), state, Trail())
        )
    for move, deed in deeds:
        if deed.seat is None:
            continue
        trail = places[deed.seat].trail
        if deed.note:
            trail.note, trail.suit = deed.note, deed.suit
        if deed.draws:
            trail.drew_at, trail.drew = move, deed.draws
    return places


def _sides(others: list[Place]) -> dict[str, list[Place]]:
    left = AT_EACH_SIDE[len(others)]
    right = len(others) - left
    return {"left": others[:left], "far": others[left:right], "right": others[right:]}


def _call(sight: Sight, deeds: Sequence[tuple[int, Deed]]) -> Call | None:
    words = " ".join(deed.call for move, deed in deeds if deed.call and move == sight.version)
    if not words:
        return None
    return Call(sight.version, sight.names.subject(sight.unseen_steps[-1].seat), words)

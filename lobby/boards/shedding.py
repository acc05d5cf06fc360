"""The board that shedding games share: players round a table, a stock, a pile and a hand."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.core.events import Event
from games.core.i18n import Text, _, pgettext
from games.core.shedding.game import SheddingViewT
from lobby.boards.presenter import Presenter
from lobby.boards.regions import Region
from lobby.boards.sight import Avatar, Sight

WIDEST_FAN = 7
PILE_SHOWN = 3
LIES = ("askew", "aslant", "awry")
# hand.css places this many. In a longer hand, equal cards share a place.
LONGEST_HAND = 60
# By the number of opponents, how many of them sit at each side. The rest sit opposite.
AT_EACH_SIDE = (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3)
MACROS = "games/shedding/regions.jinja"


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
    deals: bool = False
    """A new round begins, and the marks of the last are wiped."""


Deeds = Sequence[tuple[int, Deed]]
"""Each after the number of its move."""


class Trail(Struct, frozen=True):
    """What one seat has lately done. Moves go by their numbers, and 0 is none."""

    note: str = ""
    suit: str | None = None
    drew_at: int = 0
    drew: int = 0


class Choice(Struct, frozen=True):
    move: str
    suit: str
    name: str
    held: int


class StockOffer(Struct, frozen=True):
    name: str
    move: str
    action: str
    """What its button says."""
    remark: str = ""


class Sign(Struct, frozen=True):
    """Something in force, shown beside the pile."""

    words: str
    suit: str | None = None
    is_threat: bool = False


class Call(Struct, frozen=True):
    move: int
    caller: str
    words: str


class Layout(Region, frozen=True):
    sides: tuple[tuple[str, tuple[str, ...]], ...]
    """The places at each side, clockwise from the viewer."""
    own_parts: tuple[str, ...]
    macro = f"{MACROS}#layout"


class Place(Region, frozen=True):
    has_last_card: bool
    state: str
    """ "turn", "left", "out" or ""."""
    trail: Trail
    macro = f"{MACROS}#place"


class Fan(Region, frozen=True):
    cards: int
    macro = f"{MACROS}#fan"


class Tally(Region, frozen=True):
    cards: int
    where: str
    """For a screen reader, after the number."""
    macro = f"{MACROS}#tally"


class LyingCard(Region, frozen=True):
    symbol: str
    lie: str = ""
    """The class that turns it a little."""
    label: str = ""
    """Only the top of the pile has one."""
    macro = f"{MACROS}#card"


class NamePlate(Region, frozen=True):
    name: str
    macro = f"{MACROS}#name_plate"


class Portrait(Region, frozen=True):
    who: Avatar
    macro = f"{MACROS}#portrait"


class Middle(Region, frozen=True):
    direction: int | None
    call: Call | None
    macro = f"{MACROS}#middle"


class Stock(Region, frozen=True):
    offer: StockOffer
    is_spent: bool
    is_button: bool
    is_lit: bool
    macro = f"{MACROS}#stock"


class Pile(Region, frozen=True):
    cards: tuple[str, ...]
    named: str | None
    """The suit that a wild card on top has named."""
    laid_at: int
    laid_by: int | None
    macro = f"{MACROS}#pile"


class Signs(Region, frozen=True):
    shown: tuple[Sign, ...]
    macro = f"{MACROS}#signs"


class Hand(Region, frozen=True):
    size: int
    places: tuple[str, ...]
    macro = f"{MACROS}#hand"


class Held(Region, frozen=True):
    face: Face
    move: str
    form: str
    is_lit: bool
    drawn_at: int
    copies: int
    has_partner: bool = False
    """It can be laid with another card, so a picker asks whether it is to be."""
    macro = f"{MACROS}#held"

    @property
    def has_picker(self) -> bool:
        return self.is_lit and (self.face.suit is None or self.has_partner)


class Picker(Region, frozen=True):
    """Asks what a wild card is to name."""

    question: str
    form: str
    choices: tuple[Choice, ...]
    macro = f"{MACROS}#picker"


class Announcement(Region, frozen=True):
    fields: str
    macro = f"{MACROS}#announcement"


class SheddingPresenter(Presenter[SheddingViewT]):
    stylesheets = tuple(f"games/shedding/{name}.css" for name in ("cards", "table", "hand"))
    scripts = ("games/shedding/travel.js", "games/shedding/keys.js")

    question: Text
    """What a wild card's picker asks."""
    in_stock: Text
    """What follows the number of cards in the stock."""

    @property
    @abstractmethod
    def faces(self) -> Mapping[str, Face]:
        """By the card's text."""

    @property
    @abstractmethod
    def suits(self) -> Mapping[str, str]:
        """Each suit's name, by its text in a move."""

    @abstractmethod
    def stock(self, sight: Sight[SheddingViewT]) -> StockOffer: ...

    @abstractmethod
    def signs(self, view: SheddingViewT) -> list[Sign]: ...

    @abstractmethod
    def deed(self, event: Event) -> Deed | None: ...

    def direction(self, view: SheddingViewT) -> int | None:
        """For a game in which play can turn round."""
        return None

    def may_announce(self, sight: Sight[SheddingViewT]) -> bool:
        """Whether "Last card!" can go with the viewer's next card."""
        return False

    def sheets(self, sight: Sight[SheddingViewT]) -> Iterator[Region]:
        """The game's own regions, which lie over the table."""
        return iter(())

    def regions(self, sight: Sight[SheddingViewT]) -> list[Region]:
        deeds = [
            (step.number, deed)
            for step in sight.unseen_steps
            for event in step.events
            if (deed := self.deed(event))
        ]
        dealt_at = max((move for move, deed in deeds if deed.deals), default=0)
        deeds = [(move, deed) for move, deed in deeds if move > dealt_at]
        held = self.hand(sight, deeds)
        own: list[Region] = []
        if held:
            own.append(Hand("hand", len(sight.view.hand), tuple(it.id for it in held)))
            own += self._pickers(sight.view, held)
        own += self.sheets(sight)
        # After the cards, because a form's fields are joined in the order of the page.
        if self.may_announce(sight):
            own.append(Announcement("announced", sight.form_fields))
        return [
            Layout("shedding", _sides(sight.others), tuple(part.id for part in own)),
            *_places(sight, deeds),
            *self._middle(sight, deeds),
            *own,
            *held,
        ]

    def hand(self, sight: Sight[SheddingViewT], deeds: Deeds = ()) -> list[Held]:
        cards, legal = sight.view.hand, set(sight.legal_moves)
        drawn_at = {card: move for move, deed in deeds for card in deed.drawn}
        form = "announced" if self.may_announce(sight) else "moves"
        is_stacked = len(cards) > LONGEST_HAND
        faces, any_suit = self.faces, next(iter(self.suits))
        hand = []
        for card, count in Counter(cards).items():
            face, move = faces[card], f"play {card}"
            is_lit = (move if face.suit else f"{move} {any_suit}") in legal
            places, copies = (1, count) if is_stacked else (count, 1)
            for twin in range(1, places + 1):
                drawn = drawn_at.get(card, 0) if twin == places else 0
                key = f"held-{face.symbol}-{twin}"
                hand.append(Held(key, face, move, form, is_lit, drawn, copies))
        return hand

    def _middle(self, sight: Sight[SheddingViewT], deeds: Deeds) -> Iterator[Region]:
        view, offer = sight.view, self.stock(sight)
        signs = () if view.over else tuple(self.signs(view))
        in_force = next((sign.suit for sign in signs if sign.suit), None)
        pile = self._pile(view)
        laid_at, laid_by = max(((n, it.seat) for n, it in deeds if it.lays), default=(0, None))
        yield Middle("middle", self.direction(view), _call(sight, deeds))
        yield Stock(
            "stock", offer, not view.draw_size, bool(view.hand), offer.move in sight.legal_moves
        )
        yield LyingCard("stock-top", "back")
        yield Tally("stock-tally", view.draw_size, self.in_stock)
        yield Pile(
            "pile",
            cards=tuple(card.id for card in pile),
            named=None if self.faces[view.top].suit else in_force,
            laid_at=laid_at,
            laid_by=laid_by,
        )
        yield from pile
        yield Signs("signs", signs)

    def _pile(self, view: SheddingViewT) -> list[LyingCard]:
        faces = self.faces
        return [
            LyingCard(
                f"pile-{height}",
                faces[card].symbol,
                LIES[height % len(LIES)],
                _("Top card: {card}", card=faces[card].name) if height == len(view.pile) else "",
            )
            for height, card in list(enumerate([*view.pile, view.top]))[-PILE_SHOWN:]
        ]

    def _pickers(self, view: SheddingViewT, hand: Sequence[Held]) -> Iterator[Picker]:
        for wild in {
            held.face: held for held in hand if held.is_lit and not held.face.suit
        }.values():
            counts = Counter(self.faces[card].suit for card in view.hand)
            choices = (
                Choice(f"{wild.move} {suit}", suit, name, counts[suit])
                for suit, name in self.suits.items()
            )
            yield Picker(f"picker-{wild.face.symbol}", self.question, wild.form, tuple(choices))


def _places(sight: Sight[SheddingViewT], deeds: Deeds) -> Iterator[Region]:
    view = sight.view
    for seat in sight.others:
        key, cards, who = f"place-{seat}", view.hand_sizes[seat], sight.avatars[seat]
        if seat in view.out_of_play:
            yield Place(key, False, "left" if seat in view.left else "out", Trail())
        else:
            state = "turn" if seat in sight.must_act else ""
            yield Place(key, cards == 1, state, _trail(seat, deeds))
            yield Fan(f"{key}-fan", min(cards, WIDEST_FAN))
            yield Tally(f"{key}-tally", cards, pgettext("after a number of cards", "in hand"))
        yield NamePlate(f"{key}-name", who.name)
        yield Portrait(f"{key}-avatar", who)


def _trail(seat: int, deeds: Deeds) -> Trail:
    trail = Trail()
    for move, deed in deeds:
        if deed.seat == seat and deed.note:
            trail = replace(trail, note=deed.note, suit=deed.suit)
        if deed.seat == seat and deed.draws:
            trail = replace(trail, drew_at=move, drew=deed.draws)
    return trail


def _sides(others: Sequence[int]) -> tuple[tuple[str, tuple[str, ...]], ...]:
    places = tuple(f"place-{seat}" for seat in others)
    left = AT_EACH_SIDE[len(others)]
    right = len(others) - left
    sides = {"left": places[:left], "far": places[left:right], "right": places[right:]}
    return tuple((side, seated) for side, seated in sides.items() if seated)


def _call(sight: Sight[SheddingViewT], deeds: Deeds) -> Call | None:
    words = " ".join(deed.call for move, deed in deeds if deed.call and move == sight.version)
    if not words:
        return None
    return Call(sight.version, sight.names.label(sight.unseen_steps[-1].seat), words)

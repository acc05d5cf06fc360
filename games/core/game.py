"""The contract that every game meets."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import TYPE_CHECKING, Any, Generic, Protocol, cast

import msgspec
from typing_extensions import TypeVar

from games.core.catalogues import ENGLISH
from games.core.chance import Chance
from games.core.errors import IllegalMove, SetupError
from games.core.events import Event, Left, Reveals, seen_by
from games.core.i18n import Message, Text, _, current_language, lazy, plazy
from games.core.options import Option, OptionGroup, Options, Preset, read_options
from games.core.orders import Order, forced
from games.core.vocabulary import FORFEIT_WORD, Vocabulary

if TYPE_CHECKING:
    from games.core.search import Search

View = dict[str, Any]
"""A view as JSON-ready data. A game may give its views so, or as a `BaseView` of its own."""
Setup = dict[str, Any]
History = Sequence[Mapping[str, Any]]
"""Events as one seat saw them, the oldest first, as JSON-ready data."""

_NOT_LISTED = lazy("That is not one of your moves now.")


class BaseState(msgspec.Struct, kw_only=True):
    """What the table needs of any game's state. Use no sets: their order would vary in a dump."""

    players: int
    rules_version: int
    left: list[int] = []
    """The seats that forfeited, in the order of their leaving. The table keeps this."""
    knocked_out: dict[int, int] = {}
    """The place of each seat that the rules have put out. Such a seat has not left."""
    over: bool = False

    @property
    def remaining(self) -> list[int]:
        left, knocked_out = self.left, self.knocked_out
        return [it for it in range(self.players) if it not in left and it not in knocked_out]

    @property
    def out_of_play(self) -> list[int]:
        """The seats that left or were knocked out, from the last place up."""
        seats = list(self.left)
        for seat, place in sorted(self.knocked_out.items(), key=lambda pair: -pair[1]):
            seats.insert(self.players - place, seat)
        return seats

    def knock_out(self, seat: int) -> None:
        """Give the seat the lowest place that is free. The game ends if only one other remains."""
        self.knocked_out[seat] = len(self.remaining)
        self.over = len(self.remaining) < 2


class BaseView(msgspec.Struct, frozen=True, kw_only=True):
    """What one seat may know. It is made JSON as it stands, so it holds lists and no tuples."""

    seat: int | None
    """None for a spectator."""


StateT = TypeVar("StateT", bound=BaseState)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", default=Any)


@dataclass(frozen=True, slots=True)
class Opening:
    """What a game starts from. All of it has been checked, except the position."""

    players: int
    rules_version: int
    options: Options
    position: Mapping[str, Any] | None
    setups: Sequence[Setup | None]


@dataclass(frozen=True, slots=True)
class Several(Generic[MoveT]):
    """A line of shorthand that stands for more than one move: all of them are made, or none."""

    moves: Sequence[MoveT]
    may_stop_early: bool = False
    """Keep the moves made before a refusal, as long as there is one."""


class Chooser(Protocol):
    """What `games.Bot` does."""

    def choose(self, view: Any, legal_moves: Sequence[str]) -> str: ...


class Game(ABC, Generic[StateT, MoveT, ViewT]):
    """A game's rules. It holds no state, and a move's canonical text is `str(move)`."""

    name: str
    title: Text
    blurb: Text
    """One line for the lobby."""
    how_to_play: Text = ""
    """Paragraphs of plain text, for a board that has no rules page of its own."""
    rules_version: int = 1
    """Raise it for a change that would alter a stored match, and keep the old behaviour for states
    that carry the old number."""
    players: range
    default_players: int = 2
    options: Sequence[Option] = ()
    option_groups: Sequence[OptionGroup] = ()
    presets: Sequence[Preset] = ()
    spell_seconds: int = 30
    """A fair time for one turn of a live match."""
    score_label: Text = plazy("heading", "Score")
    """What `scores` counts, such as "Cards left"."""
    typed_words: Sequence[Message] = ()
    """The English words and phrases that `parse` reads. A player may type their translations."""
    secret_moves: Sequence[str] | None = None
    """The first words of the canonical moves that name something hidden. With None, a game that
    has secrets shows a move's text only to its maker."""

    state_type: type[StateT]
    view_type: type[ViewT] | None = None
    """The typed view, if the game has one."""
    event_types: Sequence[type[Event]] = ()
    bots: Mapping[str, Callable[[Chance], Chooser]] = {}
    """The levels `casual` and `strong`. One that is left out plays as the level below it, and
    every game gets `random`."""
    search: "type[Search[StateT, MoveT, ViewT]] | None" = None
    """The game's own evaluation and pruning, for a game that can `imagine`."""

    # Setting up

    def settle(self, options: Options, players: int) -> Options:
        """Fill in defaults that depend on the rest, and refuse a mix that cannot be played."""
        return options

    def read_setup(self, setup: Mapping[str, Any], rules_version: int) -> Setup:
        """Check what a seat brings in private, and return it in the form to be stored."""
        raise SetupError(_("Players bring no setup to {game}.", game=self.title))

    @abstractmethod
    def start(self, opening: Opening, chance: Chance) -> StateT:
        """Deal, or lay out the position. A bad position raises `SetupError`."""

    # Playing. The table calls these only while the game is on, and only for a seat that may act.

    @abstractmethod
    def waiting_for(self, state: StateT) -> list[int]:
        """The seats that may act, ascending."""

    def must_act(self, state: StateT) -> list[int]:
        """Those of them that play cannot go on without."""
        return self.waiting_for(state)

    def offered_to(self, state: StateT) -> list[int]:
        """Those of them that have yet to answer an offer, though play can go on without.

        Everybody sees this list, so it must not depend on who could afford to accept.
        """
        return []

    @abstractmethod
    def legal_moves(self, state: StateT, seat: int) -> list[str]:
        """A new list of canonical moves, in an order that gives nothing hidden away."""

    def retractions(self, state: StateT, seat: int) -> list[str]:
        """Moves that take back an answer, for a seat that is no longer waited for.

        They are not among the legal moves, so no bot goes back and forth. While a seat has any,
        `parse` and `refusal` are asked about whatever it sends.
        """
        return []

    def parse(self, state: StateT, seat: int, text: str) -> MoveT | Several[MoveT]:
        """Read a move without making it. Text that means none raises `IllegalMove`.

        By default a move is a `str`: the legal one that was typed, in any case and spacing.
        """
        typed = text.casefold().split()
        for move in self.legal_moves(state, seat):
            if move.casefold().split() == typed:
                return cast(MoveT, move)
        raise IllegalMove(str(_NOT_LISTED))

    def refusal(self, state: StateT, seat: int, move: MoveT) -> str | None:
        """Why this move may not be made now, in a player's words."""
        return None if str(move) in self.legal_moves(state, seat) else str(_NOT_LISTED)

    @abstractmethod
    def apply(self, state: StateT, seat: int, move: MoveT, chance: Chance) -> list[Event]:
        """Make a move that met no refusal. The move that ends the game sets `state.over`."""

    def leave(self, state: StateT, seat: int, chance: Chance) -> list[Event]:
        """Tidy up after a seat just added to `state.left`, whether or not it was on turn.

        If only one seat remains, `state.over` is already set.
        """
        return []

    @abstractmethod
    def standing(self, state: StateT, seat: int) -> tuple[int, ...]:
        """How a remaining seat stands, at any point. The lowest wins, and equals share a place."""

    # Seeing

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """A new value, built up from what the seat may know. To a dict, the table adds `seat`."""

    @abstractmethod
    def scores(self, view: ViewT) -> list[int]:
        """Each seat's figure."""

    def final_scores(self, view: ViewT) -> tuple[str, list[int]]:
        """What the ending lists beside the places: its heading, and each seat's figure."""
        return self.score_label, self.scores(view)

    def swing(self, view: ViewT) -> tuple[str, list[int]]:
        """What a chart of the match follows: its name, and each seat's figure."""
        return self.score_label, self.scores(view)

    def forced_move(self, view: ViewT, legal_moves: Sequence[str]) -> str | None:
        """The move to make for a player who wants to be spared turns with nothing to decide."""
        return legal_moves[0] if len(legal_moves) == 1 else None

    def cards(self) -> list[dict[str, Any]]:
        """For programs, where views name cards by id: each one's `id`, `name`, `text` and so on."""
        return []

    def standing_orders(self, options: Options, players: int) -> Sequence[Order]:
        """What a player can leave to the site. By default `forced_move` is the one order."""
        return [forced(self.forced_move, has_secrets=self.has_secrets)]

    def asks_others(self, move: str) -> bool:
        """Whether this canonical move invites answers that play does not depend on."""
        return False

    def imagine(self, view: ViewT, history: History, chance: Chance) -> Iterator[StateT]:
        """New states without end, each with this view and its hidden parts dealt at random.

        The history may be empty, or lack its beginning. A game that has this gets an expert,
        hints with reasons, and a review.
        """
        raise SetupError(_("{game} has no way to imagine a table.", game=self.title))

    # For the conformance suite

    has_secrets: bool = True
    """False where all is on show. Any other game must have its own `census` and `scramble`."""

    def census(self, state: StateT) -> Counter[Any]:
        """Every card and piece, wherever it lies. No move changes this count."""
        return Counter()

    def known_census(self, state: StateT, seat: int | None) -> Counter[Any]:
        """As much of the census as the seat may know. `scramble` does not change this count."""
        return self.census(state)

    def deck_sizes(self, state: StateT) -> list[int]:
        """How many cards lie in each deck. A move that can be undone takes none."""
        return []

    def scramble(self, state: StateT, seat: int | None, chance: Chance) -> None:
        """Rearrange all that the seat may not know, leaving a state that it cannot tell apart."""

    def sample_setup(self, chance: Chance) -> Setup | None:
        """Some setup that a seat could bring."""
        return None

    # The same for every game

    def check_players(self, players: object) -> int:
        if type(players) is not int or players not in self.players:
            fewest, most = self.players[0], self.players[-1]
            if fewest < most:
                why = _("{game} is for {fewest} to {most} players, not {given}.")
            else:
                why = _("{game} is for {most} players, not {given}.")
            given = f"{players!r:.40}"
            raise SetupError(why.format(game=self.title, fewest=fewest, most=most, given=given))
        return players

    def check_options(self, options: object, players: int) -> Options:
        return self.settle(read_options(self.options, options), players)

    def check_setup(self, setup: object, rules_version: int | None = None) -> Setup | None:
        if setup is None or setup == {}:
            return None
        if not isinstance(setup, Mapping):
            raise SetupError(_("A setup must be a mapping."))
        return self.read_setup(setup, rules_version or self.rules_version)

    def seen_by(self, events: Sequence[Event], seat: int | None) -> list[Event]:
        """As much of these events as the seat (None: a spectator) may know."""
        return seen_by(events, seat) if self.has_secrets else list(events)

    def is_secret(self, move: str) -> bool:
        """Whether the text of this canonical move is for its maker alone."""
        if self.secret_moves is None:
            return self.has_secrets and move != "forfeit"
        return move.partition(" ")[0] in self.secret_moves

    def load_events(self, data: str | bytes | msgspec.Raw) -> list[Event]:
        """Events back from the JSON that `msgspec.json.encode` makes of a list of them."""
        return self._event_decoder.decode(data)

    def read_view(self, view: View | ViewT) -> ViewT:
        """In the game's own form, whichever form it came in."""
        return msgspec.convert(view, self.view_type) if self.view_type else cast(ViewT, view)

    def read_history(self, history: History) -> list[Event]:
        return self.load_events(msgspec.json.encode(history))

    def spell_out(self, move: str) -> str:
        """A canonical move with its codes, such as "7h", written in `typed_words`."""
        return move

    def as_typed(self, move: str) -> str:
        """A canonical move, in the words that the reader would type."""
        if current_language() == ENGLISH:
            return move
        return self.vocabulary.from_english(self.spell_out(move))

    @property
    def can_imagine(self) -> bool:
        return type(self).imagine is not Game.imagine

    @cached_property
    def has_undo(self) -> bool:
        """Whether any of its events is said to leave the secrets as they were."""
        claims: list[object] = [kind.reveals for kind in self.event_types]
        return any(not isinstance(it, Reveals) or it <= Reveals.OWN_CARD for it in claims)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary([FORFEIT_WORD, *self.typed_words])

    @cached_property
    def _event_decoder(self) -> "msgspec.json.Decoder[list[Event]]":
        return msgspec.json.Decoder(list[reduce(or_, self.event_types, Left)])  # type: ignore[misc]

"""What the site asks of each game's board. docs/adding-a-game.md lists the other files."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic

from games.core.game import Game, Setup, ViewT
from games.core.words import listed
from lobby.accounts.models import Player
from lobby.boards.lessons import Lesson
from lobby.boards.regions import Region
from lobby.boards.sight import Sight


@dataclass(frozen=True)
class SetupChoice:
    """Something that a player can bring to the table, such as one of their decks."""

    key: str
    label: str
    setup: Setup


class Presenter(ABC, Generic[ViewT]):
    game: Game[Any, Any, ViewT]
    minutes: int
    """About how long a live game takes."""
    stylesheets: Sequence[str] = ()
    scripts: Sequence[str] = ()
    """Static paths. The scripts are ES modules, and the board must work without them."""
    command_example: str
    """A typed move, to show in the empty command line."""
    pages: Sequence[tuple[str, str]] = ()
    """The label and URL name of each page that the board brings, to be linked beside its rules."""
    setup_label: str = ""
    """What players bring, such as "Deck", if the game has setups."""

    @abstractmethod
    def prompt(self, sight: Sight[ViewT]) -> str:
        """One sentence that says what is wanted of a viewer who may move."""

    def waiting(self, sight: Sight[ViewT]) -> str:
        """The sentence for any other viewer while the game is on."""
        return f"Waiting for {listed(map(sight.names.object, sight.must_act))}."

    def regions(self, sight: Sight[ViewT]) -> Sequence[Region]:
        """The board's regions, the outermost first. With none, board.jinja draws it whole."""
        return ()

    def board(self, sight: Sight[ViewT]) -> object:
        """What board.jinja gets as `board`."""
        return sight

    def hand(self, sight: Sight[ViewT]) -> object:
        """What hand.jinja gets as `board`."""
        return self.board(sight)

    def scenery(self, view: ViewT) -> object:
        """What scenery.jinja draws once for a page, from a spectator's view. It must not change
        during a match."""
        return None

    def place_names(self, view: ViewT) -> Mapping[str, str]:
        """Words for the board's coordinates, which the log's sentences get as `names.places`."""
        return {}

    def describe_move(self, view: ViewT, move: str) -> str:
        """A legal move as advice to the view's seat: "Play the 7 of hearts"."""
        return move[:1].upper() + move[1:]

    def setup_choices(self, player: Player | None) -> list[SetupChoice]:
        """What this player, or a visitor, can choose from on sitting down."""
        return []

    @property
    def cover(self) -> str:
        """The static path of the game's picture."""
        return f"games/{self.game.name}/cover.svg"

    @cached_property
    def lesson(self) -> Lesson | None:
        """The `LESSON` of a `lesson.py` beside the presenter, if there is one."""
        module = f"{type(self).__module__.rpartition('.')[0]}.lesson"
        return import_module(module).LESSON if find_spec(module) else None

    def template(self, name: str) -> str:
        return f"games/{self.game.name}/{name}"

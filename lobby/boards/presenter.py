"""What the site asks of each game's board. docs/game-reference.md lists the other files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic

from django.contrib.staticfiles import finders
from django.template import TemplateDoesNotExist
from django.template.loader import get_template

from games.core.catalogues import ENGLISH
from games.core.game import Game, Setup, ViewT
from games.core.i18n import Text, _, current_language, pgettext
from games.core.words import listed
from lobby.accounts.models import Player
from lobby.boards.lessons import Lesson
from lobby.boards.regions import Region
from lobby.boards.sight import Sight

# The templates that a game may leave out, and the engine of each.
_HAVE_DEFAULTS = {"hand.jinja": "jinja2", "rules.html": "django"}


@dataclass(frozen=True)
class SetupChoice:
    """Something that a player can bring to the table, such as one of their decks."""

    key: str
    label: str
    setup: Setup


class Presenter(Generic[ViewT]):
    """A subclass names its `game`. All the rest has a default."""

    game: Game[Any, Any, ViewT]
    minutes: int = 10
    """About how long a live game takes."""
    scripts: Sequence[str] = ()
    """Static paths of ES modules. The board must work without them."""
    command_example: Text = ""
    """A typed move, to show in the empty command line."""
    pages: Sequence[tuple[Text, str]] = ()
    """The label and URL name of each page that the board brings, to be linked beside its rules."""
    setup_label: Text = ""
    """What players bring, such as "Deck", if the game has setups."""

    @property
    def setup_noun(self) -> str:
        """`setup_label` within a sentence. Languages such as German keep its capital."""
        label = str(self.setup_label)
        return label.lower() if current_language() == ENGLISH else label

    def prompt(self, sight: Sight[ViewT]) -> str:
        """One sentence that says what is wanted of a viewer who may move."""
        return _("Your turn.")

    def waiting(self, sight: Sight[ViewT]) -> str:
        """The sentence for any other viewer while the game is on."""
        you = pgettext("after “Waiting for”", "you")
        names = (you if seat == sight.seat else sight.names.seats[seat] for seat in sight.must_act)
        return _("Waiting for {names}.", names=listed(names))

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

    def rule_book(self, view: ViewT) -> object:
        """What rules.html gets as `book`, from a new table with the options of the reader's."""
        return None

    def place_names(self, view: ViewT) -> Mapping[str, str]:
        """Words for the board's coordinates, which the log's sentences get as `names.places`."""
        return {}

    def describe_move(self, view: ViewT, move: str) -> str:
        """A legal move as advice to the view's seat: "Play the 7 of hearts"."""
        typed = self.game.as_typed(move)
        return typed[:1].upper() + typed[1:]

    def setup_choices(self, player: Player | None) -> list[SetupChoice]:
        """What this player, or a visitor, can choose from on sitting down."""
        return []

    @cached_property
    def stylesheets(self) -> Sequence[str]:
        """Static paths. By default, styles for plain HTML and then the game's board.css, if any."""
        own = f"games/{self.game.name}/board.css"
        return ("boards/default.css", *([own] if finders.find(own) else []))

    @cached_property
    def cover(self) -> str:
        """The static path of the game's picture."""
        own = f"games/{self.game.name}/cover.svg"
        return own if finders.find(own) else "boards/cover.svg"

    @property
    def how_to_play(self) -> list[str]:
        """The paragraphs of the default rules page."""
        return (self.game.how_to_play or self.game.blurb).split("\n\n")

    @cached_property
    def app(self) -> str:
        """The package that holds the board."""
        return type(self).__module__.rpartition(".")[0]

    @cached_property
    def lesson(self) -> Lesson | None:
        """The `LESSON` of a `lesson.py` beside the presenter, if there is one."""
        module = f"{self.app}.lesson"
        return import_module(module).LESSON if find_spec(module) else None

    def template(self, name: str) -> str:
        """The path of the game's own template, or of the default that stands in for it."""
        own = f"games/{self.game.name}/{name}"
        is_left_out = name in _HAVE_DEFAULTS and not _exists(own, _HAVE_DEFAULTS[name])
        return f"boards/{name}" if is_left_out else own


class DefaultPresenter(Presenter):
    """For a board that has no `presenter` module."""

    def __init__(self, game: Game[Any, Any], app: str) -> None:
        self.game, self.app = game, app


@cache
def _exists(template: str, engine: str) -> bool:
    try:
        get_template(template, using=engine)
    except TemplateDoesNotExist:
        return False
    return True

"""Computer players. A bot gets what a person in its seat would see, and never the state."""

from collections.abc import Sequence
from typing import Any, Generic

import msgspec

from games.core.chance import Chance
from games.core.game import Chooser, Game, History, View, ViewT

PLAIN_LEVELS = ("random", "casual", "strong")
"""Those that do not search."""


class Bot(Generic[ViewT]):
    """Chooses uniformly. A game's own bots override `decide`.

    A bot remembers nothing between moves, because the site makes a new one for each. It thinks
    in a thread of the server, so it should take milliseconds.
    """

    view_type: type[ViewT] | None = None
    """The game's typed view, if `decide` wants that in place of JSON-ready data."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def choose(
        self, view: View | ViewT, legal_moves: Sequence[str], history: History | None = None
    ) -> str:
        """Only the expert has a use for the history."""
        if not legal_moves:
            raise ValueError("There is no legal move to choose: this seat may not act now.")
        if len(legal_moves) == 1:
            return legal_moves[0]
        typed: Any = msgspec.convert(view, self.view_type) if self.view_type else view
        return self.decide(typed, legal_moves)

    def decide(self, view: ViewT, legal_moves: Sequence[str]) -> str:
        """One of two or more moves. They may be only some of those that the rules allow."""
        return self.chance.choice(legal_moves)


def plain_bot(game: Game[Any, Any], level: str, chance: Chance) -> Chooser:
    """The game's bot of that level, or of the next one below that it has."""
    up_to = PLAIN_LEVELS[: PLAIN_LEVELS.index(level) + 1]
    best = next((game.bots[it] for it in reversed(up_to) if it in game.bots), Bot)
    return best(chance)

"""Computer players. A bot gets what a person in its seat would see, and never the state."""

import secrets
from collections.abc import Sequence
from typing import Any, Generic, Literal, get_args

import msgspec

from games.core import registry
from games.core.chance import Chance, Seed
from games.core.errors import SetupError
from games.core.game import Chooser, View, ViewT
from games.core.i18n import _

Level = Literal["random", "casual", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Bot(Generic[ViewT]):
    """Chooses uniformly. A game's own bots override `decide`.

    A bot remembers nothing between moves, because the site makes a new one for each. It thinks
    in a thread of the server, so it should take milliseconds.
    """

    view_type: type[ViewT] | None = None
    """The game's typed view, if `decide` wants that in place of JSON-ready data."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def choose(self, view: View | ViewT, legal_moves: Sequence[str]) -> str:
        if not legal_moves:
            raise ValueError("There is no legal move to choose: this seat may not act now.")
        if len(legal_moves) == 1:
            return legal_moves[0]
        typed: Any = msgspec.convert(view, self.view_type) if self.view_type else view
        return self.decide(typed, legal_moves)

    def decide(self, view: ViewT, legal_moves: Sequence[str]) -> str:
        """One of two or more moves. They may be only some of those that the rules allow."""
        return self.chance.choice(legal_moves)


def bot(name: str, level: str, seed: Seed | None = None) -> Chooser:
    game = registry.get(name)
    key = str(level).strip().lower()
    if key not in LEVELS:
        why = _("There is no bot level {given}. Choose from {levels}.")
        raise SetupError(why.format(given=f"{level!r:.40}", levels=", ".join(LEVELS)))
    chance = Chance.from_seed(secrets.token_hex(16) if seed is None else seed, "bot")
    up_to = LEVELS[: LEVELS.index(key) + 1]
    best = next((game.bots[it] for it in reversed(up_to) if it in game.bots), Bot)
    return best(chance)

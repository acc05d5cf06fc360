"""The levels of bot, up to the expert that searches."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args, overload

from games.core import registry
from games.core.analysis import Analysis, never
from games.core.bots import plain_bot
from games.core.chance import Chance, Seed
from games.core.errors import SetupError
from games.core.game import Chooser, Game, History
from games.core.i18n import _

Level = Literal["random", "casual", "strong", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass
class Expert:
    """Plays as `strong` in a game that cannot imagine."""

    game: Game[Any, Any]
    chance: Chance
    effort: float = 1.0
    """The share of the game's budget of steps to use."""
    is_out_of_time: Callable[[], bool] = never
    """Asked between playouts, as the library has no clock. With it a seeded bot may vary."""

    def choose(self, view: Any, legal_moves: Sequence[str], history: History | None = None) -> str:
        if len(legal_moves) < 2 or not self.game.can_imagine:
            return plain_bot(self.game, "strong", self.chance).choose(view, legal_moves)
        analysis = Analysis(self.game, view, history, self.chance, self.effort, self.is_out_of_time)
        return analysis.best(legal_moves)


@overload
def bot(name: str, level: Literal["expert"], seed: Seed | None = None) -> Expert: ...
@overload
def bot(name: str, level: str, seed: Seed | None = None) -> Chooser: ...
def bot(name: str, level: str, seed: Seed | None = None) -> Chooser:
    game = registry.get(name)
    key = str(level).strip().lower()
    if key not in LEVELS:
        why = _("There is no bot level {given}. Choose from {levels}.")
        raise SetupError(why.format(given=f"{level!r:.40}", levels=", ".join(LEVELS)))
    chance = Chance.from_seed(secrets.token_hex(16) if seed is None else seed, "bot")
    return Expert(game, chance) if key == "expert" else plain_bot(game, key, chance)

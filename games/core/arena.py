"""Bots against each other. Each deal is played with every rotation of the seats."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any

import msgspec

from games.core import levels
from games.core.chance import Seed
from games.core.errors import IllegalMove
from games.core.game import Chooser
from games.core.i18n import _
from games.core.table import Table, start

Maker = Callable[[str], Chooser]
"""Makes a bot for one game, from a seed."""

_Z = 1.96


class BotFault(Exception):
    """A bot raised an error, which is then the cause, or chose an illegal move."""

    def __init__(self, why: str, bot: int, seat: int, table: Table) -> None:
        super().__init__(why)
        self.bot, self.seat, self.table = bot, seat, table


@dataclass(frozen=True)
class Share:
    wins: float
    games: int

    @property
    def mean(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Unlike mean ± error, it holds for few games and near 0 and 1."""
        centre = self.wins + _Z**2 / 2
        margin = _Z * sqrt(self.wins * (1 - self.mean) + _Z**2 / 4)
        whole = self.games + _Z**2
        return max((centre - margin) / whole, 0), min((centre + margin) / whole, 1)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.mean:.1%} ({low:.1%} to {high:.1%}) of {self.games:,}"


def level(name: str, level: str, effort: float = 1.0) -> Maker:
    """One of the game's own bots. Only the expert heeds `effort`."""
    levels.bot(name, level)  # A wrong name is better found before the first game.

    def make(seed: str) -> Chooser:
        bot = levels.bot(name, level, seed)
        if isinstance(bot, levels.Expert):
            bot.effort = effort
        return bot

    return make


def play(
    name: str,
    bots: Sequence[Maker],
    games: int,
    seed: Seed = 0,
    options: Mapping[str, Any] | None = None,
) -> Iterator[list[float]]:
    """For each game, each bot's part of the win. Those who tie for first place divide it."""
    for number in range(games):
        yield play_one(name, bots, number, seed, options)


def play_one(
    name: str,
    bots: Sequence[Maker],
    number: int,
    seed: Seed = 0,
    options: Mapping[str, Any] | None = None,
) -> list[float]:
    """That game of `play`. It depends on no other, so processes can divide them."""
    players = len(bots)
    deal, turned = divmod(number, players)
    dealt_by = f"{seed}/{deal}" if deal else seed
    table = start(name, players, dealt_by, options)
    sitters = [(seat - turned) % players for seat in range(players)]
    seated: dict[int, _Player] = {}
    while (places := table.result) is None:
        seat = (table.offered_to() or table.must_act() or table.waiting_for())[0]
        view, legal_moves = table.view(seat), table.legal_moves(seat)
        try:
            if seat not in seated:
                bot = bots[sitters[seat]](f"{dealt_by}:{turned}:{seat}")
                seated[seat] = _Player(bot, table.history(seat))
            move = seated[seat].choose(view, legal_moves)
        except Exception as error:
            why = _("It raised {error}.", error=repr(error))
            raise BotFault(why, sitters[seat], seat, table) from error
        try:
            made = table.play(seat, move)
        except IllegalMove as error:
            why = _("It chose {move}, which is illegal. {why}", move=f"{move!r:.200}", why=error)
            raise BotFault(why, sitters[seat], seat, table) from None
        for reader, player in seated.items():
            player.hear([event for played in made for event in table.seen_by(played, reader)])
    return [(places[sitters.index(bot)] == 1) / places.count(1) for bot in range(players)]


def shares(results: Sequence[Sequence[float]]) -> list[Share]:
    """Each bot's, from what `play` gave."""
    return [Share(sum(wins), len(results)) for wins in zip(*results, strict=True)]


class _Player:
    """Adds to its history move by move, as `table.history` would begin anew each time."""

    def __init__(self, bot: Any, history: list[dict[str, Any]]) -> None:
        self._bot, self._history = bot, history
        self._takes_history = "history" in inspect.signature(bot.choose).parameters

    def hear(self, events: object) -> None:
        if self._takes_history:
            self._history += msgspec.json.decode(msgspec.json.encode(events))

    def choose(self, view: object, legal_moves: list[str]) -> str:
        extra = {"history": self._history.copy()} if self._takes_history else {}
        move: str = self._bot.choose(view, legal_moves, **extra)
        return move

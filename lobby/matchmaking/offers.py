"""What the lobby and the challenge form offer a player, game by game."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from lobby.accounts.models import Player
from lobby.boards.presenter import Presenter
from lobby.boards.registry import presenters
from lobby.matches.deal import Ticket
from lobby.matchmaking import pairing, seeking
from lobby.tables.forms import setup_choices


@dataclass(frozen=True)
class Offer:
    presenter: Presenter
    player: Player

    @cached_property
    def ticket(self) -> Ticket:
        return Ticket.new()

    @cached_property
    def setups(self) -> list[tuple[str, str]]:
        return setup_choices(self.presenter, self.player) if self.presenter.setup_label else []

    @property
    def sizes(self) -> range:
        """A choice only where the game is usually played by more than it needs, since each
        choice leaves fewer to be paired with."""
        game = self.presenter.game
        return range(game.players[0], game.default_players + 1)


def offers_for(player: Player) -> list[Offer]:
    return [Offer(presenter, player) for presenter in presenters().values()]


def queues_for(player: Player) -> dict[str, dict[str, int]]:
    """How many are waiting whom this player could meet, by game and then by pace."""
    counts = Counter(pairing.waiting_to_meet(player).values_list("game", "pace"))
    return {game: {pace: counts[game, pace] for pace in seeking.GOOD_FOR} for game in presenters()}

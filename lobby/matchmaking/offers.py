"""What quick matches and challenges offer a player, game by game, and the tables that they open."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from games.core.game import Game
from lobby.accounts.models import Player
from lobby.boards.presenter import Presenter
from lobby.boards.registry import presenters
from lobby.matches.deal import Ticket
from lobby.matches.opening import Plan
from lobby.refusals import Invalid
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


def usual_plan(game: Game[Any, Any], preset_key: str = "", **terms: Any) -> Plan:
    """For as few as can play, by the game's first rule set unless another is named."""
    presets = [it for it in game.presets if preset_key in ("", it.key)]
    if preset_key and not presets:
        raise Invalid("Choose a rule set from the list.")
    options = presets[0].options if presets else {}
    return replace(Plan(game=game.name, players=game.players[0], options=options), **terms)

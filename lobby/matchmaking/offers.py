"""What quick matches offer a player, game by game, and the tables that they open."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from games.core.game import Game
from games.core.i18n import _
from lobby.accounts.models import Player
from lobby.boards.presenter import Presenter
from lobby.boards.registry import presenters
from lobby.matches.deal import Ticket
from lobby.matches.models import Pace
from lobby.matches.opening import Plan
from lobby.tables.forms import setup_choices
from lobby.tables.terms import Terms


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

    @property
    def terms(self) -> str:
        """Those of both paces, in one line."""
        game = self.presenter.game
        (live, *of_live), (by_turn, *of_by_turn) = (
            [str(term.text) for term in Terms.of_plan(quick_plan(game, self.sizes[0], pace))]
            for pace in (Pace.LIVE, Pace.TURN)
        )
        paces = _("{live}, or {by_turn}", live=live, by_turn=by_turn)
        return " · ".join([paces, *dict.fromkeys(of_live + of_by_turn)])


def offers_for(player: Player) -> list[Offer]:
    return [Offer(presenter, player) for presenter in presenters().values()]


def usual_plan(game: Game[Any, Any], **terms: Any) -> Plan:
    """By the game's first rule set."""
    return Plan(game=game.name, options=game.presets[0].options if game.presets else {}, **terms)


def quick_plan(game: Game[Any, Any], size: int, pace: str) -> Plan:
    return usual_plan(game, players=size, pace=pace, rated=True)

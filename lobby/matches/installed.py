"""A match outlives its game, which the host may uninstall and install again."""

from typing import Any

import games
from games.core.game import Game
from games.core.i18n import _
from lobby.refusals import Conflict

NOT_INSTALLED = "NotInstalled"
"""The `failure` of a match that is paused until its game is back."""


class NotInstalled(Conflict):
    def __init__(self, game: str) -> None:
        super().__init__(
            _(
                "{game} is not installed on this site just now. Its matches are kept, with "
                "their clocks stopped, and come back when it is installed again.",
                game=title_of(game),
            )
        )


def require(game: str) -> None:
    if game not in games.names():
        raise NotInstalled(game)


def rules_of(game: str) -> Game[Any, Any]:
    try:
        return games.get(game)
    except games.SetupError:
        raise NotInstalled(game) from None


def title_of(game: str) -> str:
    return games.get(game).title if game in games.names() else game.capitalize()

"""Finds each game's presenter and pages."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from django.urls import URLResolver, include, path

import games
from games.core.i18n import _
from lobby.boards import board_apps
from lobby.boards.presenter import DefaultPresenter, Presenter
from lobby.refusals import NotFound


@cache
def _by_app() -> dict[str, Presenter]:
    return {
        app: import_module(f"{app}.presenter").PRESENTER
        if find_spec(f"{app}.presenter")
        else DefaultPresenter(games.get(name), app)
        for app, name in board_apps().items()
    }


@cache
def presenters() -> dict[str, Presenter]:
    """By game, the quickest to learn first."""
    ordered = sorted(_by_app().values(), key=lambda it: (it.minutes, it.game.name))
    return {presenter.game.name: presenter for presenter in ordered}


def presenter_of(game: str) -> Presenter:
    if game not in presenters():
        raise NotFound(_("This site has no such game."))
    return presenters()[game]


def board_urls() -> list[URLResolver]:
    """A board's own pages, such as a deck builder, go under /games/<name>/."""
    return [
        path(f"games/{presenter.game.name}/", include((f"{app}.urls", presenter.game.name)))
        for app, presenter in _by_app().items()
        if find_spec(f"{app}.urls")
    ]

"""Finds each app's `personal_data` module."""

from importlib import import_module
from typing import Any, Protocol

from django.apps import apps
from django.utils.module_loading import module_has_submodule

from lobby.accounts.models import Player


class Keeper(Protocol):
    def export(self, player: Player) -> dict[str, Any]: ...

    def erase(self, player: Player) -> None: ...


def keepers() -> dict[str, Keeper]:
    """By the app's label."""
    return {
        app.label: import_module(f"{app.name}.personal_data")
        for app in apps.get_app_configs()
        if module_has_submodule(app.module, "personal_data")
    }

from importlib import import_module

from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "lobby.api"

    def ready(self) -> None:
        import_module("lobby.api.receivers")

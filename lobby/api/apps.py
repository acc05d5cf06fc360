from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "lobby.api"

    def ready(self) -> None:
        from lobby.api import receivers  # noqa: F401

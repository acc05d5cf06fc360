from django.apps import AppConfig


class CodesConfig(AppConfig):
    name = "lobby.codes"

    def ready(self) -> None:
        from lobby.codes import receivers  # noqa: F401

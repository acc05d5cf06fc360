from django.apps import AppConfig


class EveningsConfig(AppConfig):
    name = "lobby.evenings"

    def ready(self) -> None:
        from lobby.evenings import receivers  # noqa: F401

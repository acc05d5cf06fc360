from django.apps import AppConfig


class GwentConfig(AppConfig):
    name = "lobby.boards.gwent"

    def ready(self) -> None:
        from lobby.boards.gwent import receivers  # noqa: F401

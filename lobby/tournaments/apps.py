from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "lobby.tournaments"

    def ready(self) -> None:
        from lobby.tournaments import receivers  # noqa: F401
        from lobby.tournaments.pages import access  # noqa: F401

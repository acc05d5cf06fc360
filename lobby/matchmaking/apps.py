from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "lobby.matchmaking"

    def ready(self) -> None:
        from lobby.matchmaking import receivers  # noqa: F401

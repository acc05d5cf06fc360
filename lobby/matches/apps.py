from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "lobby.matches"

    def ready(self) -> None:
        from lobby.matches import giving_up, handover, pauses, receivers, undo  # noqa: F401

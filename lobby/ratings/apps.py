from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "lobby.ratings"

    def ready(self) -> None:
        from lobby.ratings import receivers  # noqa: F401

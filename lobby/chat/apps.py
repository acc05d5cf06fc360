from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "lobby.chat"

    def ready(self) -> None:
        from lobby.chat import receivers  # noqa: F401

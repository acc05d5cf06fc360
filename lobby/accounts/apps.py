from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "lobby.accounts"
    verbose_name = "Players"

    def ready(self) -> None:
        from lobby.accounts import receivers  # noqa: F401

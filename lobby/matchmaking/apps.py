from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "lobby.matchmaking"

    def ready(self) -> None:
        from lobby.matchmaking import queues, receivers, table_notices  # noqa: F401
        from lobby.tables import lobby_page

        lobby_page.slot_sources.append(queues.lengths_for)

from django.apps import AppConfig


class MembersConfig(AppConfig):
    name = "lobby.members"

    def ready(self) -> None:
        from lobby.chat import rooms
        from lobby.members import club_chat, following, receivers  # noqa: F401
        from lobby.tables import lobby_page

        rooms.finders[club_chat.KEY] = club_chat.find
        lobby_page.followed_sources.append(following.open_tables)

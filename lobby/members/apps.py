from django.apps import AppConfig


class MembersConfig(AppConfig):
    name = "lobby.members"

    def ready(self) -> None:
        from lobby.chat import rooms
        from lobby.members import club_chat

        rooms.finders[club_chat.KEY] = club_chat.find

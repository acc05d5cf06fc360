from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ModerationConfig(AppConfig):
    name = "lobby.moderation"

    def ready(self) -> None:
        from lobby.moderation import permissions, receivers  # noqa: F401

        post_migrate.connect(permissions.make_group, sender=self)

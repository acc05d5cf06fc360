from django.apps import AppConfig
from django.core.exceptions import ImproperlyConfigured


class NotificationsConfig(AppConfig):
    name = "lobby.notifications"

    def ready(self) -> None:
        from lobby.notifications import receivers, requests  # noqa: F401
        from lobby.notifications.channels import hosts

        for entry in hosts.unreadable_entries():
            raise ImproperlyConfigured(
                f"TABLETOP_NOTICE_HOSTS: {entry!r} is not a host, such as ntfy.example.org, "
                "*.example.org or http://ntfy.lan:8080."
            )

from typing import Any

from django.contrib.auth.management.commands import changepassword

from lobby.accounts.models import Player
from tabletop import schema


class Command(changepassword.Command):
    """Django's own, with the name in any letter case, and one line if there is no site."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> str | None:
        schema.require_site()
        if schema.is_behind():
            schema.migrate()
        if player := Player.objects.named(options["username"] or "").first():
            options["username"] = player.username
        return super().handle(*args, **options)

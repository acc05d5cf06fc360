from typing import Any

from django.contrib.auth.management.commands import changepassword

from tabletop import schema


class Command(changepassword.Command):
    """Django's own, which says so in one line if there is no site to work on."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> str:
        schema.require_site()
        return super().handle(*args, **options)

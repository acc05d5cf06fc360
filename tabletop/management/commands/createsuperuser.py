from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from tabletop import schema


class Command(createsuperuser.Command):
    """Django's own, which also works before the site's first start."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        schema.migrate()
        super().handle(*args, **options)

"""Brings the database up to date before anything is served."""

from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, connections


def migrate() -> None:
    try:
        if connection.vendor == "postgresql":
            # The pool would retry in silence, and then report only that it timed out.
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
        call_command("migrate", interactive=False, verbosity=0)
    except (DatabaseError, connection.Database.Error) as error:  # type: ignore[attr-defined]
        reason = str(error).strip().partition("\n")[0]
        raise CommandError(f"The database cannot be used: {reason}") from error
    finally:
        connections.close_all()

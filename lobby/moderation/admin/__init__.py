"""The moderation desk. Importing a module registers its pages."""

from lobby.moderation.admin import (  # noqa: F401
    audit_log,
    lines,
    matches,
    operating,
    players,
    reports,
)

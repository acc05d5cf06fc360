"""The moderation desk. Importing a module registers its pages."""

from lobby.moderation.admin import audit_log, matches, operating, players, reports  # noqa: F401

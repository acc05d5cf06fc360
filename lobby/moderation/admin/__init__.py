"""The moderation desk. Importing a module registers its pages."""

from lobby.moderation.admin import matches  # noqa: F401

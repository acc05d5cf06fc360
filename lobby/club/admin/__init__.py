"""The club's pages on the desk. Importing a module registers them."""

from lobby.club.admin import announcements, look, pages  # noqa: F401

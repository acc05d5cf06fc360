"""Finding a member by a name as somebody typed it."""

from lobby.accounts.models import Player
from lobby.profiles.anonymity import is_deleted
from lobby.refusals import NotFound


def member_named(typed: str) -> Player:
    """Guests and deleted accounts are not members."""
    name = typed.strip().removeprefix("@")
    # PostgreSQL would fail on a NUL, and no name has anything of the sort.
    found = Player.objects.named(name).first() if name.isprintable() else None
    if found is None or found.is_guest or is_deleted(found.username):
        raise NotFound("No player has that name.")
    return found

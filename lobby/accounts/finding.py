"""Finding a player by a name as somebody typed it."""

from lobby.accounts.models import Player
from lobby.refusals import NotFound

NOBODY = "No player has that name."


def player_named(typed: str) -> Player:
    name = typed.strip().removeprefix("@")
    # PostgreSQL would fail on a NUL, and no name has anything of the sort.
    if name.isprintable() and (player := Player.objects.named(name).first()):
        return player
    raise NotFound(NOBODY)


def member_named(typed: str) -> Player:
    """Guests and deleted accounts are not members."""
    player = player_named(typed)
    if player.is_guest or player.is_deleted:
        raise NotFound(NOBODY)
    return player

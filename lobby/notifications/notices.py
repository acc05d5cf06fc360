"""Telling a player something. This is the one door for other apps."""

from lobby.accounts.models import Player
from lobby.matches.models import Match
from lobby.notifications.models import Kind, Notice


def notify(
    player: Player, kind: Kind, text: str, url: str = "", match: Match | None = None
) -> None:
    """Call it in the transaction that causes the notice.

    `text` is a plain sentence. `url` is a path on this site, by default that of `match`.
    """
    url = url or (match.get_absolute_url() if match else "")
    Notice.objects.create(player=player, kind=kind, text=text, url=url, match=match)

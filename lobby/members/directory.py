"""The list of members, as one viewer may see it."""

from django.db.models import QuerySet

from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.members import following, presence
from lobby.members.models import Unlisted
from lobby.typed import one_line

MAX_QUERY_LENGTH = 100


def listed(viewer: Player) -> QuerySet[Player]:
    """A block hides one way only: were the blocker to vanish too, the blocked one would know."""
    members = Player.objects.filter(is_guest=False, is_active=True)
    shown = members.exclude(pk__in=Unlisted.objects.values("player"))
    return shown.exclude(pk__in=blocks.blocked_by(viewer)).order_by("folded_name", "pk")


def here_now(viewer: Player) -> QuerySet[Player]:
    """The listed members who have looked at the site in the last few minutes."""
    return listed(viewer).filter(pk__in=presence.recent_ids())


SELECTIONS = {"here": here_now, "following": following.followed_by}


def find(viewer: Player, selection: str = "", query: str = "") -> QuerySet[Player]:
    found = SELECTIONS.get(selection, listed)(viewer)
    if text := one_line(query[:MAX_QUERY_LENGTH]).removeprefix("@"):
        return found.filter(pk__in=Player.objects.search(text))
    return found


def is_listed(player: Player) -> bool:
    return not Unlisted.objects.filter(player=player).exists()


def set_listed(player: Player, *, is_shown: bool) -> None:
    if is_shown:
        Unlisted.objects.filter(player=player).delete()
    else:
        Unlisted.objects.get_or_create(player=player)

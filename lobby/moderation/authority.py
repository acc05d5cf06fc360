"""Whom and what a member of staff may act on. Each rule gives its objection, or an empty string."""

from lobby.accounts.models import Player
from lobby.matches.models import OVER, Seat
from lobby.moderation.moderators import MODERATE
from lobby.refusals import Forbidden

NOT_A_MODERATOR = "Your account can look at the desk, but not act."


def insist(objection: str) -> None:
    if objection:
        raise Forbidden(objection)


def over_match(actor: Player, match_id: str | None) -> str:
    if not actor.has_perm(MODERATE):
        return NOT_A_MODERATOR
    if match_id and Seat.objects.filter(match_id=match_id, player=actor).exists():
        return "You have a seat in this match, so another moderator must deal with it."
    return ""


def over_player(actor: Player, player: Player) -> str:
    if not actor.has_perm(MODERATE):
        return NOT_A_MODERATOR
    if player == actor:
        return "You cannot act on your own account."
    if player.is_superuser:
        return f"{player.username} runs this site, and cannot be acted on here."
    if player.is_staff and not actor.is_superuser:
        return f"{player.username} is on the staff, so only the site's operator can act."
    return ""


def over_seats(actor: Player, player: Player) -> str:
    """A ban moves the player's seats, which must not decide a match of the moderator's own."""
    shared = Seat.objects.filter(player=player, match__seats__player=actor)
    if shared.exclude(match__status__in=OVER).exists():
        return f"You are at a table with {player.username}, so a ban is for another moderator."
    return ""

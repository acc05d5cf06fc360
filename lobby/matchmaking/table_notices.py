"""What players are told of a table that has not started: a call, a rematch, and that it is off."""

from typing import Any

from django.dispatch import receiver
from django.urls import reverse

from games.core.i18n import lazy
from lobby.access.blocks import blocked_ids
from lobby.accounts.models import Player
from lobby.matches import signals
from lobby.matches.change import Change
from lobby.matches.models import Match, Seat, Status
from lobby.notifications import blanks
from lobby.notifications.models import Kind, Notice
from lobby.notifications.notices import notify


@receiver(signals.player_called)
def call_to_the_table(change: Change, seat: Seat, **_: Any) -> None:
    if seat.player:
        game = blanks.game_title(change.match.game)
        text = lazy("Your {game} table is full. Come now, or you lose the seat.", game=game)
        notify(seat.player, Kind.INVITATION, text, match=change.match)


@receiver(signals.call_ended)
def withdraw_the_call(change: Change, **_: Any) -> None:
    Notice.objects.filter(kind=Kind.INVITATION, match=change.match).delete()


@receiver(signals.call_missed)
def tell_of_the_lost_seat(change: Change, seat: Seat, **_: Any) -> None:
    if seat.player:
        game = blanks.game_title(change.match.game)
        text = lazy(
            "You missed the call to your {game} table and lost the seat, but no rating.", game=game
        )
        notify(seat.player, Kind.INVITATION, text, reverse("home"))


@receiver(signals.rematch_opened)
def invite_to_the_rematch(change: Change, player: Player, **_: Any) -> None:
    rematch = Match.objects.filter(pk=change.match.rematch_id, status=Status.OPEN).first()
    if rematch is None:  # Bots have filled it.
        return
    game = blanks.game_title(rematch.game)
    if rematch.game == change.match.game:
        text = lazy("{name} wants a rematch at {game}.", name=str(player), game=game)
    else:
        text = lazy("{name} wants to go on to {game}.", name=str(player), game=game)
    for invited in rematch.kept_for.exclude(pk__in=blocked_ids(player)):
        notify(invited, Kind.INVITATION, text, match=rematch)


@receiver(signals.fell_through)
def tell_that_it_is_off(change: Change, players: list[Player], **_: Any) -> None:
    """It names nobody, as the cause may be a block or a ban."""
    match, game = change.match, blanks.game_title(change.match.game)
    if match.rematch_of:
        text = lazy("Your rematch at {game} is off, as not everyone could play.", game=game)
    else:
        text = lazy("Your match at {game} is off, as not everyone could play.", game=game)
    never_invited = blocked_ids(match.host) - {seat.player_id for seat in change.seats}
    for player in players:
        if player.pk not in never_invited:
            notify(player, Kind.INVITATION, text, reverse("home"))

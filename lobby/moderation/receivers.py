from typing import Any

from django.dispatch import receiver

from lobby.accounts.guests import guest_signed_in
from lobby.accounts.models import Player
from lobby.accounts.naming import player_renamed
from lobby.matches.signals import engine_failed
from lobby.moderation import identity, reports
from lobby.moderation.models import Report


@receiver(engine_failed)
def tell_the_staff(**_: Any) -> None:
    reports.refresh_desks()


@receiver(player_renamed)
def forget_the_old_name(player: Player, old_name: str, **_: Any) -> None:
    identity.follow_rename(player, old_name)


@receiver(guest_signed_in)
def keep_the_guests_reports(guest: Player, player: Player, **_: Any) -> None:
    Report.objects.filter(reporter=guest).update(reporter=player)
    Report.objects.filter(subject=guest).update(subject=player)

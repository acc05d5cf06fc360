"""A notice to all members, given a few at a time so that no move waits for it."""

import hashlib
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from lobby.accounts.models import Player
from lobby.club.models import Announcement
from lobby.moderation.audit import Decision
from lobby.notifications import blanks
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from lobby.work.tasks import Task

TELL_MEMBERS = Task("tell_members", is_timer=True)
MEMBERS_A_WRITE = 15
PAUSE = timedelta(seconds=0.25)


def members() -> QuerySet[Player]:
    return Player.objects.filter(is_guest=False, is_bot=False, is_active=True)


@transaction.atomic
def send(actor: Player, text: str, form_key: str) -> None:
    key = hashlib.sha256(f"{form_key} {text}".encode()).hexdigest()
    announcement, is_new = Announcement.objects.get_or_create(key=key, defaults={"text": text})
    if is_new:
        Decision(actor, str(announcement)).record(gettext_noop("Sent a notice to all members"))
        TELL_MEMBERS.schedule(announcement.pk)


@transaction.atomic
def tell_the_next_few(announcement_id: str) -> None:
    announcement = Announcement.objects.select_for_update().get(pk=announcement_id)
    untold = members().filter(pk__gt=announcement.last_told).order_by("pk")
    batch = list(untold[:MEMBERS_A_WRITE])
    for member in batch:
        notify(member, Kind.ANNOUNCEMENT, blanks.typed(announcement.text))
        announcement.last_told = member.pk
    announcement.told += len(batch)
    announcement.save(update_fields=["last_told", "told"])
    if len(batch) == MEMBERS_A_WRITE:
        TELL_MEMBERS.schedule(announcement_id, timezone.now() + PAUSE)

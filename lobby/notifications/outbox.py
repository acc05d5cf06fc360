"""Takes notices off the site. Each destination has a job of its own, so none waits for another."""

import logging
import random
import threading
from collections import defaultdict
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.core.catalogues import ENGLISH
from games.core.i18n import language
from lobby.access import branding
from lobby.accounts.models import Player
from lobby.connections import release_connection
from lobby.languages import active
from lobby.notifications import blanks, channels, timing
from lobby.notifications.channels import mail
from lobby.notifications.channels.exceptions import (
    AddressForbidden,
    AddressGone,
    DeliveryError,
    TemporaryError,
)
from lobby.notifications.digest import Digest
from lobby.notifications.models import Destination, Notice, Preferences
from lobby.work.tasks import OUTSIDE, Task

logger = logging.getLogger(__name__)

ROUTE = Task("route_notice")
SEND = Task("send_notices", OUTSIDE, is_timer=True)

FIRST_RETRY = timedelta(minutes=1)
LONGEST_RETRY = timedelta(hours=1)
THREADS_A_SERVER = 2
"""So that a server that hangs cannot take all of the lane's threads."""
_threads: dict[str, threading.Semaphore] = defaultdict(
    lambda: threading.Semaphore(THREADS_A_SERVER)
)


@transaction.atomic
def route(notice_id: str) -> None:
    """Put all the new notices of this one's player in each outbox, so a backlog is one digest."""
    notice = Notice.objects.filter(pk=notice_id, is_routed=False).select_related("player").first()
    if notice is None:
        return
    if mail.address_of(notice.player):
        mail.mailbox_of(notice.player)
    destinations = _open_destinations(notice.player)
    new = Notice.objects.filter(player=notice.player, is_routed=False)
    new_ids = list(new.values_list("pk", flat=True))
    new.filter(pk__in=new_ids).update(is_routed=True)
    for destination in destinations:
        destination.outbox.add(*new_ids)
        SEND.schedule(destination.pk)


@transaction.atomic
def look_again(player: Player) -> None:
    """What was held back may be free to go, now that the player has changed something."""
    for destination in _open_destinations(player):
        SEND.schedule(destination.pk)


def send(destination_id: str) -> None:
    destination = Destination.objects.filter(pk=destination_id).first()
    if destination is None:
        return
    threads = _threads[channels.server_of(destination)]
    if not threads.acquire(blocking=False):
        SEND.schedule(destination_id, timezone.now() + timedelta(seconds=random.uniform(1, 10)))
        return
    try:
        if batch := _take_what_is_due(destination_id):
            attempt(destination, batch)
    finally:
        threads.release()


def attempt(destination: Destination, batch: list[Notice]) -> DeliveryError | None:
    """Send now, outside any transaction, and keep the outcome. An empty batch is a test."""
    failure, player = None, destination.player
    branding.current()  # Cached now, so that sending holds no connection for it.
    release_connection()
    try:
        with active.override(active.offered(player.language)), timezone.override(player.zone):
            digest = Digest.of(batch) if batch else Digest.for_test()
            channels.send(destination, digest)
    except DeliveryError as error:
        failure = error
        with language(ENGLISH):
            logger.warning("%s to player %s: %s", destination.channel, player.pk, str(error))
    _settle(destination, batch, failure)
    return failure


def _open_destinations(player: Player) -> list[Destination]:
    return list(Destination.objects.filter(player=player, is_stopped=False).select_for_update())


@transaction.atomic
def _take_what_is_due(destination_id: str) -> list[Notice]:
    destination = Destination.objects.select_for_update().filter(pk=destination_id).first()
    if destination is None:
        return []
    preferences = Preferences.of(destination.player)
    current = Notice.objects.filter(pk__in=destination.outbox.values("pk")).current()
    waiting = [
        notice
        for notice in current.select_related("match").defer("match__snapshot", "match__recent")
        if timing.is_worth_sending(notice, destination.channel, preferences)
    ]
    if not channels.is_open(destination):
        waiting = []
    destination.outbox.set(waiting)
    if not waiting:
        return []
    at, batch = timing.next_message(destination, waiting, preferences)
    if at > timezone.now():
        SEND.schedule(destination_id, at)
        return []
    # A new notice can start this job again while it runs, and that run must not send these too.
    destination.not_before = timezone.now() + OUTSIDE.lease
    destination.save(update_fields=["not_before"])
    return batch


@transaction.atomic
def _settle(tried: Destination, batch: list[Notice], failure: DeliveryError | None) -> None:
    # A device that has renewed its address meanwhile is not judged by the old one.
    unchanged = Destination.objects.filter(pk=tried.pk, address=tried.address)
    destination = unchanged.select_for_update().first()
    if destination is None:
        return
    now = timezone.now()
    destination.last_failure = blanks.encode(failure.why) if failure else ""
    if isinstance(failure, TemporaryError):
        back_off = min(FIRST_RETRY * 2 ** min(destination.failures, 10), LONGEST_RETRY)
        destination.not_before = now + (failure.retry_after or back_off)
        destination.failures += 1
    else:
        destination.outbox.remove(*batch)
        destination.not_before, destination.failures = None, 0
        destination.is_stopped = isinstance(failure, AddressGone | AddressForbidden)
    if batch and not failure:
        destination.sent_at = now
    destination.save()
    if destination.outbox.exists():
        SEND.schedule(destination.pk, destination.not_before)

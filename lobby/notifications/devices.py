"""The browsers that have subscribed to push."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from games.core.i18n import _
from lobby.accounts.models import Player
from lobby.notifications import outbox
from lobby.notifications.channels import hosts, push
from lobby.notifications.models import Channel, Destination
from lobby.refusals import Invalid

MOST_DEVICES = 10
SESSION_KEY = "push_device"

# Most browsers also claim to be those further down.
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}
_SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")


@transaction.atomic
def subscribe(request: HttpRequest, player: Player, endpoint: str, keys: dict[str, str]) -> None:
    _check(endpoint, keys)
    devices = Destination.objects.filter(channel=Channel.PUSH)
    # A browser that two people have used gets the notices of the later one alone.
    devices.filter(address=endpoint).exclude(player=player).delete()
    of_this_browser(request, player).exclude(address=endpoint).delete()
    others = devices.filter(player=player).exclude(address=endpoint)
    if others.count() >= MOST_DEVICES:
        others.filter(is_stopped=True).delete()
    if others.count() >= MOST_DEVICES:
        raise Invalid(
            _("Push can go to at most {most} devices. Remove one first.", most=MOST_DEVICES)
        )
    agent = request.headers.get("User-Agent", "")
    device, _is_new = devices.update_or_create(
        player=player,
        channel=Channel.PUSH,
        address=endpoint,
        defaults={
            "keys": keys,
            "browser": next((name for mark, name in _BROWSERS.items() if mark in agent), ""),
            "system": next((name for name in _SYSTEMS if name in agent), ""),
            "is_stopped": False,
            "last_failure": "",
        },
    )
    request.session[SESSION_KEY] = device.pk


@transaction.atomic
def renew(request: HttpRequest, player: Player, endpoint: str, keys: dict[str, str]) -> None:
    """Give this browser's device a new subscription. One that was removed stays removed."""
    _check(endpoint, keys)
    device = of_this_browser(request, player).select_for_update().first()
    if device is None:
        return
    same_address = Destination.objects.filter(channel=Channel.PUSH, address=endpoint)
    same_address.exclude(pk=device.pk).delete()
    device.address, device.keys = endpoint, keys
    device.is_stopped, device.last_failure = False, ""
    device.failures, device.not_before = 0, None
    device.save()
    outbox.SEND.schedule(device.pk)


def of_this_browser(request: HttpRequest, player: Player) -> QuerySet[Destination]:
    device_id = request.session.get(SESSION_KEY)
    return Destination.objects.filter(player=player, pk__in=[device_id] if device_id else [])


def _check(endpoint: str, keys: dict[str, str]) -> None:
    if why := hosts.refusal(endpoint):
        raise Invalid(str(why))
    if not push.are_sound(keys):
        raise Invalid(_("The browser's push keys cannot be read."))

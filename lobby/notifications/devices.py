"""The browsers that have subscribed to push."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from lobby.accounts.models import Player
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
    if why := hosts.refusal(endpoint):
        raise Invalid(why)
    if not push.are_sound(keys):
        raise Invalid("The browser's push keys cannot be read.")
    devices = Destination.objects.filter(channel=Channel.PUSH)
    # A browser that two people have used gets the notices of the later one alone.
    devices.filter(address=endpoint).exclude(player=player).delete()
    of_this_browser(request, player).exclude(address=endpoint).delete()
    if devices.filter(player=player).exclude(address=endpoint).count() >= MOST_DEVICES:
        raise Invalid(f"Push can go to at most {MOST_DEVICES} devices. Remove one first.")
    name = _name(request.headers.get("User-Agent", ""))
    device, _ = devices.update_or_create(
        player=player,
        channel=Channel.PUSH,
        address=endpoint,
        defaults={"keys": keys, "device": name, "is_stopped": False, "problem": ""},
    )
    request.session[SESSION_KEY] = device.pk


def of_this_browser(request: HttpRequest, player: Player) -> QuerySet[Destination]:
    device_id = request.session.get(SESSION_KEY)
    return Destination.objects.filter(player=player, pk__in=[device_id] if device_id else [])


def _name(agent: str) -> str:
    browser = next((name for mark, name in _BROWSERS.items() if mark in agent), "A browser")
    system = next((name for name in _SYSTEMS if name in agent), None)
    return f"{browser} on {system}" if system else browser

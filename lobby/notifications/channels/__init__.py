"""The ways off the site. Each module's `send` returns, or raises a `DeliveryError`."""

from urllib.parse import urlsplit

from lobby.notifications.channels import mail, push, webhooks
from lobby.notifications.digest import Digest
from lobby.notifications.models import Channel, Destination

_SENDERS = {Channel.MAIL: mail.send, Channel.PUSH: push.send, Channel.WEBHOOK: webhooks.send}


def send(destination: Destination, digest: Digest) -> None:
    _SENDERS[Channel(destination.channel)](destination, digest)


def is_open(destination: Destination) -> bool:
    if destination.is_stopped or destination.player.is_deleted:
        return False
    return destination.channel != Channel.MAIL or bool(mail.address_of(destination.player))


def server_of(destination: Destination) -> str:
    return urlsplit(destination.address).netloc or destination.channel

"""Why a message did not go. The player is shown the words, so they hold no address."""

from datetime import timedelta

from games.core.i18n import Message


class DeliveryError(Exception):
    """This message was refused, and sending it again would not help."""

    def __init__(self, why: Message) -> None:
        super().__init__(why)
        self.why = why


class TemporaryError(DeliveryError):
    """It is worth trying again."""

    def __init__(self, why: Message, retry_after: timedelta | None = None) -> None:
        super().__init__(why)
        self.retry_after = retry_after


class AddressGone(DeliveryError):
    """The address no longer exists."""


class AddressForbidden(DeliveryError):
    """The address may not be used, so nothing more is sent to it."""

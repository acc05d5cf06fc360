"""Why a message did not go. The player is shown the words, so they hold no address."""

from datetime import timedelta


class Failure(Exception):
    """This message was refused, and sending it again would not help."""


class Passing(Failure):
    """It is worth trying again."""

    def __init__(self, why: str, retry_after: timedelta | None = None) -> None:
        super().__init__(why)
        self.retry_after = retry_after


class Gone(Failure):
    """The address no longer exists."""


class Unwelcome(Failure):
    """The address may not be used, so nothing more is sent to it."""

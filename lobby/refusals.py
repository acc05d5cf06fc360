"""The ways in which the site says no. Each message is for the player, and nothing was changed."""

from games.core.i18n import _


class Refusal(Exception):
    status = 400
    """The HTTP status, for pages and the API."""


class Malformed(Refusal):
    pass


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    """It might have worked a moment ago: the seat is taken, or the match has moved on."""

    status = 409


class Stale(Conflict):
    pass


class TooLarge(Refusal):
    status = 413


class Invalid(Refusal):
    """An illegal move, or a table that cannot be set up as asked."""

    status = 422


class TooFast(Refusal):
    status = 429

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(Refusal):
    status = 503


class CannotStore(Unavailable):
    def __init__(self) -> None:
        super().__init__(_("The site cannot store anything just now. Try again in a moment."))

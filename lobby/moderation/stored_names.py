"""The names that the site gives to guests and bots differ by language, so records keep one form."""

from games.core.i18n import Text
from lobby.accounts import names
from lobby.matches.models import Seat


def of_seat(seat: Seat) -> Text:
    return seat.player.stored_name if seat.player else seat.shown_name


def shown(name: Text) -> str:
    return names.shown(str(name))

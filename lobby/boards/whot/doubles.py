"""The choice between a card alone and a double."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from games.whot.cards import Card
from games.whot.moves import BY_TEXT, Play
from games.whot.view import View
from lobby.boards.regions import Region
from lobby.boards.shedding import Face
from lobby.boards.sight import Sight


class Double(Struct, frozen=True):
    move: str
    second: Face
    calls_last: bool


class DoublePicker(Region, frozen=True):
    face: Face
    move: str
    """The card alone."""
    form: str
    doubles: tuple[Double, ...]
    macro = "games/whot/regions.jinja#double_picker"


def doubles_of(sight: Sight[View]) -> dict[Card, dict[Card, Play]]:
    """By the first card and the second. One that leaves a single card announces it."""
    found: dict[Card, dict[Card, Play]] = {}
    for play in map(BY_TEXT.get, sight.legal_moves):
        if isinstance(play, Play) and play.second:
            partners = found.setdefault(play.card, {})
            if play.last or play.second not in partners:
                partners[play.second] = play
    return found


def pickers(sight: Sight[View], faces: Mapping[str, Face], form: str) -> Iterator[DoublePicker]:
    for card, partners in doubles_of(sight).items():
        doubles = tuple(Double(it.text, faces[second], it.last) for second, it in partners.items())
        face = faces[card]
        yield DoublePicker(f"picker-{face.symbol}", face, Play(card).text, form, doubles)

"""Reads what players type: `5 ball`, `whot carpet last`, `play circle 7 star 7`, `market`."""

import re

from games.core.errors import IllegalMove
from games.core.i18n import _, lazy, plazy
from games.core.words import listed
from games.whot.cards import NUMBERS, WHOT, WHOT_NUMBER, Card, Shape
from games.whot.moves import BY_TEXT, MARKET, Move, Play
from games.whot.state import State

TYPED_WORDS = (
    plazy("typed in whot", "play"),
    plazy("typed in whot", "the"),
    plazy("typed in whot", "and"),
    plazy("typed in whot", "market"),
    plazy("typed in whot", "last card"),
    plazy("typed in whot", "whot"),
    plazy("typed in whot", "circle"),
    plazy("typed in whot", "triangle"),
    plazy("typed in whot", "cross"),
    plazy("typed in whot", "square"),
    plazy("typed in whot", "star"),
)

_SINGULARS = {
    **{str(shape): shape for shape in Shape},
    "ball": Shape.CIRCLE,
    "angle": Shape.TRIANGLE,
    "carpet": Shape.SQUARE,
}
_SHAPES = {
    **_SINGULARS,
    **{name + ("es" if name.endswith("s") else "s"): shape for name, shape in _SINGULARS.items()},
}
_MARKET_PHRASES = ("market", "go market", "go to market", "draw", "pick")
_FILLERS = ("play", "the", "of")
_WORD = re.compile(r"[0-9]+|[a-z]+|(?!(?<=[a-z])-)[^\s,!]")  # A word's hyphen is passed over.
_HINT = lazy("Name a card, as in “circle 5” or “whot star”, or say “market”.")


def parse(state: State, seat: int, text: str) -> Move:
    if move := BY_TEXT.get(text):
        return move
    words = _WORD.findall(text.lower())
    if " ".join(words) in _MARKET_PHRASES:
        return MARKET
    if words[-2:] == ["last", "card"]:
        words.pop()
    last = words[-1:] == ["last"]
    words = words[:-1] if last else words
    if double := _read_double(words):
        return Play(double[0], None, last, double[1])
    card, request = _read_card(words)
    return Play(card, request, last)


def spell_out(move: str) -> str:
    return f"{move} card" if move.endswith(" last") else move


def find_card(text: str) -> Card | None:
    try:
        card, request = _read_card(_WORD.findall(text.lower()))
    except IllegalMove:
        return None
    return None if request else card


def find_shape(text: str) -> Shape | None:
    return _SHAPES.get(text.strip().lower())


def _read_double(words: list[str]) -> tuple[Card, Card] | None:
    """Two cards, each named in full."""
    named = [word for word in words if word not in (*_FILLERS, "and", "+")]
    cut = 1 if named[:1] == ["whot"] else 2
    halves = named[:cut], named[cut:]
    if str(WHOT_NUMBER) in named or not all(
        it == ["whot"] or _is_shape_and_number(it) for it in halves
    ):
        return None
    return _read_card(halves[0])[0], _read_card(halves[1])[0]


def _is_shape_and_number(words: list[str]) -> bool:
    return len(words) == 2 and any(map(str.isdecimal, words)) and any(w in _SHAPES for w in words)


def _read_card(words: list[str]) -> tuple[Card, Shape | None]:
    """The card, and the shape that it asks for."""
    named = [word for word in words if word not in _FILLERS]
    shapes = [_SHAPES[word] for word in named if word in _SHAPES]
    match shapes, sorted(word for word in named if word not in _SHAPES):
        case [] | [_], rest if rest in (["whot"], ["whots"], [str(WHOT_NUMBER), "whot"]):
            return WHOT, shapes[0] if shapes else None
        case [shape], [number] if number.isascii() and number.isdecimal() and len(number) < 4:
            if int(number) not in NUMBERS[shape]:
                why = _("There is no {shape} {number}. That shape has {known}.")
                known = listed(NUMBERS[shape])
                raise IllegalMove(why.format(shape=shape.words, number=number, known=known))
            return Card(f"{shape} {int(number)}"), None
        case [shape], []:
            why = _("Which {shape}? Give its number too, as in “{shape} 5”.", shape=shape.words)
            raise IllegalMove(why)
    raise IllegalMove(_("That is not a move. {hint}", hint=_HINT) if words else str(_HINT))

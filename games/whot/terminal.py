"""Whot at a terminal."""

from collections.abc import Sequence

from games.core.display import Answer, Display, Question, numbered, paint
from games.core.events import Names
from games.core.shedding.display import hand_sizes
from games.core.words import counted
from games.whot.cards import Card, Shape
from games.whot.moves import BY_TEXT, Play
from games.whot.view import View

_COLOURS = {
    Shape.CIRCLE: "red",
    Shape.TRIANGLE: "green",
    Shape.CROSS: "bright_blue",
    Shape.SQUARE: "cyan",
    Shape.STAR: "yellow",
    None: "magenta",
}


class WhotDisplay(Display[View]):
    guide = """\
Follow the shape or the number. Type a number from the menu, or the move:
  circle 5       play that card
  whot star      play a Whot, and ask for a shape
  circle 5 last  play it and say "Last card!"
  market         draw"""

    def header(self, view: View, names: Names) -> list[str]:
        return [
            hand_sizes(view, names),
            f"Call card: {_card(view.top)}   Market: {view.draw_size}",
        ]

    def hand(self, view: View, legal_moves: Sequence[str]) -> list[str]:
        return [f"Hand: {', '.join(map(_card, view.hand))}"]

    def menu(self, view: View, legal_moves: Sequence[str], names: Names) -> Question:
        return Question(_demand(view), numbered(Answer(_label(m, view), m) for m in legal_moves))


def _card(text: str) -> str:
    return paint(text, f"bold {_COLOURS[Card(text).shape]}")


def _label(text: str, view: View) -> str:
    move = BY_TEXT[text]
    if not isinstance(move, Play):
        return f"market ({counted(view.pick or 1, 'card')})"
    asks = f" for {paint(move.request, _COLOURS[move.request])}" if move.request else ""
    return _card(move.card) + asks + ', "Last card!"' * move.last


def _demand(view: View) -> str:
    if view.pick:
        return f"Pick {view.pick}!"
    if view.request:
        return f"A {view.request} was asked for."
    return "Hold on: play again." if view.hold_on else ""


DISPLAY = WhotDisplay()

"""Whot at a terminal."""

from collections.abc import Sequence

from games.core.display import Answer, Display, Question, numbered, paint
from games.core.events import Names
from games.core.i18n import _, lazy
from games.core.shedding.display import hand_sizes
from games.core.shedding.words import card_count
from games.whot.cards import Card, Shape
from games.whot.legality import asked_for
from games.whot.moves import BY_TEXT, Play
from games.whot.state import HouseRules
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
    guide = lazy("""\
Follow the shape or the number. Type a number from the menu, or the move:
  circle 5         play that card
  whot star        play a Whot, and ask for a shape
  circle 5 last    play it and say “Last card!”
  circle 7 star 7  play a double, where the table allows it
  market           draw""")

    def header(self, view: View, names: Names) -> list[str]:
        return [
            *_round(view, names),
            hand_sizes(view, names),
            *_moved_calls(view.house),
            _("Call card: {card}   Market: {count}", card=_card(view.top), count=view.draw_size),
        ]

    def hand(self, view: View, legal_moves: Sequence[str]) -> list[str]:
        return [_("Hand: {cards}", cards=", ".join(map(_card, view.hand)))]

    def menu(self, view: View, legal_moves: Sequence[str], names: Names) -> Question:
        return Question(_demand(view), numbered(Answer(_label(m, view), m) for m in legal_moves))


def _round(view: View, names: Names) -> list[str]:
    if view.out:
        out = ", ".join(map(names.label, view.out))
        return [_("Round {round}   Out: {names}", round=view.round, names=out)]
    return [_("Round {round}", round=view.round)] if view.round else []


def _moved_calls(house: HouseRules) -> list[str]:
    calls = "  ".join(f"{number} {call.words}" for call, number in house.numbers.items())
    return [_("Calls: {calls}", calls=calls)] if house.has_moved_calls else []


def _card(card: Card) -> str:
    return paint(card.label, f"bold {_COLOURS[card.shape]}")


def _label(text: str, view: View) -> str:
    move = BY_TEXT[text]
    if not isinstance(move, Play):
        return _("market ({cards})", cards=card_count(view.pick or 1))
    label = " + ".join(map(_card, move.cards))
    if shape := move.request:
        label = _("{card} for {shape}", card=label, shape=paint(shape.words, _COLOURS[shape]))
    return _("{move}, “Last card!”", move=label) if move.last else label


def _demand(view: View) -> str:
    if view.pick:
        return _("Pick {count}!", count=view.pick)
    if view.request:
        return asked_for(view.request)
    return _("Hold on: play again.") if view.hold_on else ""


DISPLAY = WhotDisplay()

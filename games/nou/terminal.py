"""nou at a terminal. It has no menu, because a number typed here is a card."""

from collections.abc import Sequence

from games.core.display import Display, Question, paint
from games.core.events import Names
from games.core.shedding.display import hand_sizes
from games.nou.cards import Card, Suit
from games.nou.view import View

_COLOURS = {
    Suit.SPADES: "bright_blue",
    Suit.HEARTS: "red",
    Suit.CLUBS: "green",
    Suit.DIAMONDS: "yellow",
    None: "magenta",
}


class NouDisplay(Display[View]):
    guide = """\
Follow the suit or the rank. K skips, Q turns play round, J attacks with 2 and B with 4.
  3h  3  h       play the card that this picks out (s h c d are the suits)
  Ch  Bh         play a C or a B, and name hearts
  ,5  ,5h        play the fifth card of your hand, and name a suit
  a space        play the only card that can be played
  .  .5          take one card, or up to five
  :              accept an attack
  an empty line  repeat your last command"""
    empty_line_repeats = True

    def header(self, view: View, names: Names) -> list[str]:
        suit = view.suit
        order = "in this order" if view.direction == 1 else "in reverse order"
        return [
            f"{hand_sizes(view, names)}; play goes {order}",
            f"Top: {_card(view.top)}   Suit: {paint(suit.words, _COLOURS[suit])}"
            f"   Mount: {view.draw_size}",
        ]

    def hand(self, view: View, legal_moves: Sequence[str]) -> list[str]:
        playable = {move.split()[1] for move in legal_moves if move.startswith("play ")}
        cards = "  ".join(
            f"{paint(f'{place}:', 'dim')}{_card(card)}{'*' * (card in playable)}"
            for place, card in enumerate(view.hand, 1)
        )
        return [f"Hand: {cards}", _advice(view, legal_moves)]

    def menu(self, view: View, legal_moves: Sequence[str], names: Names) -> Question:
        return Question()


def _card(text: str) -> str:
    return paint(text, f"bold {_COLOURS[Card(text).suit]}")


def _advice(view: View, legal_moves: Sequence[str]) -> str:
    plays = ["".join(move.split()[1:]) for move in legal_moves if move.startswith("play ")]
    if view.attack:
        ways = "Answer with a card marked *, or type :" if plays else "Type :"
        return paint(f"You are attacked with {view.attack} cards. {ways} to accept.", "bold red")
    if "pass" in legal_moves:
        return "You have nothing to play and nothing to take. Type pass."
    if not plays:
        return "No card fits. Type . to take one."
    return (
        f"Type a card marked *, such as {plays[0]}{', or . to take one' * ('take' in legal_moves)}."
    )


DISPLAY = NouDisplay()

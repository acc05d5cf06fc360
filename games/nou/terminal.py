"""nou at a terminal. It has no menu, because a number typed here is a card."""

from collections.abc import Sequence

from games.core.display import Display, Question, paint
from games.core.events import Names
from games.core.i18n import _, lazy
from games.core.shedding.display import hand_sizes
from games.core.shedding.words import card_count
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
    guide = lazy("""\
Follow the suit or the rank. K skips, Q turns play round, J attacks with 2 and B with 4.
  3h  3  h       play the card that this picks out (s h c d are the suits)
  Ch  Bh         play a C or a B, and name hearts
  ,5  ,5h        play the fifth card of your hand, and name a suit
  a space        play the only card that can be played
  .  .5          take one card, or up to five
  :              accept an attack
  an empty line  repeat your last command""")
    empty_line_repeats = True

    def header(self, view: View, names: Names) -> list[str]:
        if view.direction == 1:
            order = _("{players}; play goes in this order")
        else:
            order = _("{players}; play goes in reverse order")
        return [
            order.format(players=hand_sizes(view, names)),
            _(
                "Top: {card}   Suit: {suit}   Mount: {count}",
                card=_card(view.top),
                suit=paint(view.suit.words, _COLOURS[view.suit]),
                count=view.draw_size,
            ),
        ]

    def hand(self, view: View, legal_moves: Sequence[str]) -> list[str]:
        playable = {move.split()[1] for move in legal_moves if move.startswith("play ")}
        cards = "  ".join(
            f"{paint(f'{place}:', 'dim')}{_card(card)}{'*' * (card in playable)}"
            for place, card in enumerate(view.hand, 1)
        )
        return [_("Hand: {cards}", cards=cards), _advice(view, legal_moves)]

    def menu(self, view: View, legal_moves: Sequence[str], names: Names) -> Question:
        return Question()


def _card(text: str) -> str:
    return paint(text, f"bold {_COLOURS[Card(text).suit]}")


def _advice(view: View, legal_moves: Sequence[str]) -> str:
    plays = ["".join(move.split()[1:]) for move in legal_moves if move.startswith("play ")]
    if view.attack:
        if plays:
            warning = _(
                "You are attacked with {cards}. Answer with a card marked *, or type : to accept."
            )
        else:
            warning = _("You are attacked with {cards}. Type : to accept.")
        return paint(warning.format(cards=card_count(view.attack)), "bold red")
    if "pass" in legal_moves:
        return _("You have nothing to play and nothing to take. Type pass.")
    if not plays:
        return _("No card fits. Type . to take one.")
    if "take" in legal_moves:
        return _("Type a card marked *, such as {move}, or . to take one.", move=plays[0])
    return _("Type a card marked *, such as {move}.", move=plays[0])


DISPLAY = NouDisplay()

"""How nou is shown."""

from games.core.events import Event
from games.core.i18n import _, cache_by_language, lazy, ngettext, pgettext, plazy
from games.core.shedding.events import Skipped
from games.core.shedding.words import card_count
from games.core.words import listed
from games.nou import GAME
from games.nou.cards import JACK, KING, QUEEN, B, C, Card, Suit, a_rank
from games.nou.events import Attacked, Drew, Laid, Passed, Reversed
from games.nou.moves import ACCEPT, BY_TEXT, PASS, TAKE, Play
from games.nou.view import View
from lobby.boards.shedding import Deed, Face, SheddingPresenter, Sign, StockOffer
from lobby.boards.sight import Sight

_NAMES = {
    "A": lazy("Ace of {suit}"),
    JACK: lazy("Jack of {suit}"),
    QUEEN: lazy("Queen of {suit}"),
    KING: lazy("King of {suit}"),
    "B": lazy("B card"),
    "C": lazy("C card"),
}
_NUMBER_CARD = lazy("{number} of {suit}")


@cache_by_language
def _faces() -> dict[str, Face]:
    return {card: Face(f"card-{card}", _name(card), card.suit) for card in Card}


def _name(card: Card) -> str:
    suit = card.suit and card.suit.words
    return _NAMES.get(card.rank, _NUMBER_CARD).format(number=card.rank, suit=suit)


@cache_by_language
def _suits() -> dict[str, str]:
    return {suit: suit.words.capitalize() for suit in Suit}


class NouPresenter(SheddingPresenter[View]):
    game = GAME
    minutes = 8
    command_example = plazy("a typed move", "7h")
    question = lazy("Name a suit")
    in_stock = plazy("after a number of cards", "in the mount")

    @property
    def faces(self) -> dict[str, Face]:
        return _faces()

    @property
    def suits(self) -> dict[str, str]:
        return _suits()

    def prompt(self, sight: Sight[View]) -> str:
        view = sight.view
        moves = [BY_TEXT[move] for move in sight.legal_moves]
        playable = dict.fromkeys(move.card for move in moves if isinstance(move, Play))
        if view.attack:
            cards = card_count(view.attack)
            if not playable:
                return _("Attacked! Accept {cards}, as you have no answer.", cards=cards)
            answers = listed(dict.fromkeys(a_rank(card.rank) for card in playable), "or")
            return _(
                "Attacked! Accept {cards}, or answer with {answers}.", cards=cards, answers=answers
            )
        if PASS in moves:
            return _("You have nothing to play and nothing to take. Pass.")
        top = view.top
        rank = [a_rank(top.rank)] if top.suit else []
        wanted = listed([view.suit.one, *rank, B.words, C.words], "or")
        if not playable:
            return _("You need {wanted}. Take a card.", wanted=wanted)
        if TAKE in moves:
            return _("Your turn. Play {wanted}.", wanted=wanted)
        return _("Now you must play {wanted}.", wanted=wanted)

    def waiting(self, sight: Sight[View]) -> str:
        if attack := sight.view.attack:
            own = _("Waiting for you to answer or accept {cards}.")
            other = _("Waiting for {name} to answer or accept {cards}.")
            return sight.names.about(sight.must_act[0], own, other, cards=card_count(attack))
        return super().waiting(sight)

    def stock(self, sight: Sight[View]) -> StockOffer:
        name, view = pgettext("nou", "Mount"), sight.view
        if ACCEPT in sight.legal_moves:
            return StockOffer(name, ACCEPT, pgettext("nou", "Accept {count}", count=view.attack))
        if PASS in sight.legal_moves:
            return StockOffer(name, PASS, pgettext("nou", "Pass"))
        return StockOffer(name, TAKE, pgettext("nou", "Take a card"), _takes_left(view.takes_left))

    def signs(self, view: View) -> list[Sign]:
        attack = [Sign(f"+{card_count(view.attack)}", is_threat=True)] if view.attack else []
        return [Sign(self.suits[view.suit], view.suit), *attack]

    def direction(self, view: View) -> int:
        return view.direction

    def deed(self, event: Event) -> Deed | None:
        match event:
            case Laid(seat, card):
                return Deed(
                    seat, pgettext("note", "Played {card}", card=card.rank), card.suit, lays=True
                )
            case Attacked(sent_back=sent_back):
                return Deed(call=_("Sent back!") if sent_back else _("Attack!"))
            case Reversed():
                return Deed(call=_("Reverse!"))
            case Drew(seat, count, cards=cards):
                return Deed(
                    seat, pgettext("note", "Took {count}", count=count), draws=count, drawn=cards
                )
            case Skipped(seat):
                return Deed(seat, pgettext("note", "Skipped"), call=_("Skip!"))
            case Passed(seat):
                return Deed(seat, pgettext("note", "Passed"))
        return None

    def scenery(self, view: View) -> list[Card]:
        return [card for card in Card if card.suit]

    def describe_move(self, view: View, move: str) -> str:
        play = BY_TEXT[move]
        if isinstance(play, Play) and play.names:
            return _("Play {card} and name {suit}", card=play.card.words, suit=play.names.words)
        if isinstance(play, Play):
            return pgettext("lay", "Play {card}", card=play.card.words)
        if play is ACCEPT:
            return _("Accept the attack of {cards}", cards=card_count(view.attack))
        return pgettext("nou", "Take a card") if play is TAKE else pgettext("nou", "Pass")


def _takes_left(count: int | None) -> str:
    if count is None:
        return ""
    return (
        ngettext("{count} take left", "{count} takes left", count) if count else _("No takes left")
    )


PRESENTER = NouPresenter()

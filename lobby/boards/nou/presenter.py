"""How nou is shown."""

from games.core.events import Event
from games.core.shedding.events import Skipped
from games.core.words import counted, listed
from games.nou import GAME
from games.nou.cards import Card, Suit, a_rank
from games.nou.events import Attacked, Drew, Laid, Passed, Reversed
from games.nou.moves import ACCEPT, BY_TEXT, PASS, TAKE, Play
from games.nou.view import View
from lobby.boards.shedding import Deed, Face, SheddingPresenter, Sign, StockOffer
from lobby.boards.sight import Sight


def _face(card: Card) -> Face:
    name = card.words.removeprefix("the ").capitalize() if card.suit else f"{card} card"
    return Face(f"card-{card}", name, card.suit)


class NouPresenter(SheddingPresenter[View]):
    game = GAME
    minutes = 8
    command_example = "7h"
    question = "Name a suit"
    faces = {str(card): _face(card) for card in Card}
    suits = {suit: suit.words.capitalize() for suit in Suit}

    def prompt(self, sight: Sight[View]) -> str:
        view = sight.view
        moves = [BY_TEXT[move] for move in sight.legal_moves]
        playable = dict.fromkeys(move.card for move in moves if isinstance(move, Play))
        if view.attack:
            ranks = dict.fromkeys(a_rank(card.rank) for card in playable)
            answer = f"or answer with {listed(ranks, 'or')}" if ranks else "as you have no answer"
            return f"Attacked! Accept {view.attack} cards, {answer}."
        if PASS in moves:
            return "You have nothing to play and nothing to take. Pass."
        top = view.top
        rank = [a_rank(top.rank)] if top.suit else []
        wanted = listed([view.suit.one, *rank, "a B", "a C"], "or")
        if not playable:
            return f"You need {wanted}. Take a card."
        return f"Your turn. Play {wanted}." if TAKE in moves else f"Now you must play {wanted}."

    def waiting(self, sight: Sight[View]) -> str:
        if attack := sight.view.attack:
            who = sight.names.object(sight.must_act[0])
            return f"Waiting for {who} to answer or accept {attack} cards."
        return super().waiting(sight)

    def stock(self, sight: Sight[View]) -> StockOffer:
        if ACCEPT in sight.legal_moves:
            return StockOffer("Mount", ACCEPT, f"Accept {sight.view.attack}")
        if PASS in sight.legal_moves:
            return StockOffer("Mount", PASS, "Pass")
        left = sight.view.takes_left
        remark = "" if left is None else f"{counted(left, 'take') if left else 'No takes'} left"
        return StockOffer("Mount", TAKE, "Take a card", remark)

    def signs(self, view: View) -> list[Sign]:
        attack = [Sign(f"+{view.attack} cards", is_threat=True)] if view.attack else []
        return [Sign(self.suits[view.suit], view.suit), *attack]

    def direction(self, view: View) -> int:
        return view.direction

    def deed(self, event: Event) -> Deed | None:
        match event:
            case Laid(seat, card):
                return Deed(seat, f"Played {card.rank}", card.suit, lays=True)
            case Attacked(sent_back=sent_back):
                return Deed(call="Sent back!" if sent_back else "Attack!")
            case Reversed():
                return Deed(call="Reverse!")
            case Drew(seat, count, _, cards):
                return Deed(seat, f"Took {count}", draws=count, drawn=cards)
            case Skipped(seat):
                return Deed(seat, "Skipped", call="Skip!")
            case Passed(seat):
                return Deed(seat, "Passed")
        return None

    def scenery(self, view: View) -> list[Card]:
        return [card for card in Card if card.suit]

    def describe_move(self, view: View, move: str) -> str:
        play = BY_TEXT[move]
        if isinstance(play, Play):
            naming = f" and name {play.names.words}" if play.names else ""
            return f"Play {play.card.words}{naming}"
        if play is ACCEPT:
            return f"Accept the attack of {view.attack} cards"
        return "Take a card" if play is TAKE else "Pass"


PRESENTER = NouPresenter()

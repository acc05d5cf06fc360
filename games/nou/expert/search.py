"""nou's part of the search."""

from games.core.shedding.search.evaluation import PLAIN, WILD, Traits, features, networks
from games.core.shedding.search.playouts import SheddingSearch
from games.nou.cards import JACK, KING, QUEEN, B, C, Card
from games.nou.legality import allowed_cards
from games.nou.moves import BY_TEXT, Move, Play
from games.nou.state import State
from games.nou.view import View

_KINDS = {C.rank: WILD, B.rank: 2, JACK: 3, QUEEN: 4, KING: 5}
_TRAITS = {card: Traits(card.suit, card.rank, _KINDS.get(card.rank, PLAIN)) for card in Card}


class NouSearch(SheddingSearch[State, Move, View]):
    moves = BY_TEXT

    def is_quiet(self, state: State) -> bool:
        return not state.attack and not state.taken

    def features(self, state: State) -> list[list[float]]:
        return features(state, _TRAITS, allowed_cards(state))

    def promise(self, move: Move) -> float:
        if not isinstance(move, Play):
            return 2
        in_suit = sum(card.suit is move.suit for card in self.view.hand)
        return in_suit + 2 * (move.names is None)

    def evaluate(self, state: State) -> list[float]:
        return self.chances_by(networks("games.nou.expert")["win"], state)

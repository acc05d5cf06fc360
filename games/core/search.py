"""What a game can tell the search: which moves to weigh, how to play on, and who is ahead."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, cast

from games.core.bots import plain_bot
from games.core.chance import Chance
from games.core.game import Game, MoveT, StateT, ViewT
from games.core.places import places


class Search(Generic[StateT, MoveT, ViewT]):
    """One is made for each decision. As it stands, it plays on with the game's best plain bot."""

    steps = 3_000
    """The budget: moves played in all the playouts for one decision. Keep it under a second."""
    most_candidates = 6
    longest_playout = 200
    caution = 1.0
    """By how many standard errors a move must beat the first candidate, to be chosen."""
    sureness = 1.0
    """Scales the log odds on a review's chart. Below 1 where people lose more won games than the
    playouts do."""

    def __init__(
        self,
        game: Game[StateT, MoveT, ViewT],
        view: ViewT,
        chance: Chance,
        states: Iterator[StateT],
    ) -> None:
        self.game = game
        self.view = view
        self.states = states
        """Imagined ones, for candidates that should rest on the history too."""
        self.chance = chance

    def candidates(self, legal_moves: Sequence[str]) -> list[str]:
        """Those worth weighing, the likeliest first. That one stands unless another is better."""
        first = plain_bot(self.game, "strong", self.chance).choose(self.view, legal_moves)
        others = [move for move in legal_moves if move != first]
        self.chance.shuffle(others)
        return [first, *others[: self.most_candidates - 1]]

    def play_on(self, state: StateT, seat: int, chance: Chance) -> MoveT:
        """A quick move within a playout. It should rest only on what that seat can see."""
        game = self.game
        moves = [move for move in game.legal_moves(state, seat) if not game.asks_others(move)]
        view = game.view(state, seat)
        seen: Any = {"seat": seat, **view} if isinstance(view, dict) else view
        return self.parse(state, seat, plain_bot(game, "strong", chance).choose(seen, moves))

    def is_far_enough(self, state: StateT, moves_made: int) -> bool:
        """Whether to stop a playout here, and `evaluate`."""
        return moves_made >= self.longest_playout

    def evaluate(self, state: StateT) -> Sequence[float]:
        """Each seat's chance of winning a game that is not over."""
        return shares_of_the_win(self.game, state)

    def outcome(self, state: StateT) -> Sequence[float]:
        """The same for a playout that has ended. Softening a close result makes it less noisy."""
        return shares_of_the_win(self.game, state)

    def parse(self, state: StateT, seat: int, move: str) -> MoveT:
        return cast(MoveT, self.game.parse(state, seat, move))  # A canonical move is never several.


def shares_of_the_win(game: Game[StateT, Any, Any], state: StateT) -> list[float]:
    """If the game ended as it stands."""
    seats = state.remaining
    ranks = dict(zip(seats, places([game.standing(state, seat) for seat in seats]), strict=True))
    winners = [seat for seat in seats if ranks[seat] == 1]
    return [(seat in winners) / len(winners) for seat in range(state.players)]

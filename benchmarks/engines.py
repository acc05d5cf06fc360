"""Uniformly random self-play beside other engines: `python -m benchmarks.engines`.

Each side lists the legal moves at every step, through its public interface. Rounds are
interleaved, times are CPU time, and each figure is the median round's.
"""

import random
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from statistics import median
from time import process_time
from typing import Any

import catanatron
import whot
from rlcard.games.uno.game import UnoGame

import games
from benchmarks.targets import Targets

ROUNDS = 9
MOVES_A_ROUND = 20_000

Moves = Iterator[None]


def ours(name: str, players: int) -> Moves:
    for seed in count():
        table = games.start(name, players, seed)
        while seats := table.waiting_for():
            table.play(seats[0], random.choice(table.legal_moves(seats[0])))
            yield


def catanatrons() -> Moves:
    for seed in count(1):
        game = catanatron.Game([catanatron.RandomPlayer(it) for it in catanatron.Color], seed=seed)
        while game.winning_color() is None and game.state.num_turns < 1000:
            game.execute(random.choice(game.state.playable_actions))
            yield


def rlcards() -> Moves:
    game = UnoGame(num_players=2)
    while True:
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(random.choice(state["legal_actions"]))
            yield


def whot_packages() -> Moves:
    while True:
        game = whot.Whot(2, 5)
        game.start_game()
        while not game.game_over:
            if game.request_mode and game.requested_suit is None:
                game.request(random.choice(("circle", "square", "star", "cross", "triangle")))
            elif (index := random.choice([*_playable(game), None])) is None:
                game.market()
            else:
                game.play(index)
                if game.pile[-1].face == 20:
                    game.requested_suit = None
                    continue  # With its request, this is one move.
            yield


def _playable(game: Any) -> list[int]:
    """That package lists no legal moves, so its hand is filtered for it."""
    top, player = game.pile[-1], game.current_player.player_id
    hand = enumerate(game.view(player)["players"][player])
    if game.pick_mode:
        return [index for index, card in hand if card.face == game.pile[-1].face]
    if game.request_mode:
        return [
            index for index, card in hand if card.face == 20 or card.suit == game.requested_suit
        ]
    return [index for index, card in hand if card.face in (20, top.face) or card.suit == top.suit]


def moves_a_second(moves: Moves) -> float:
    started = process_time()
    made = sum(1 for _ in islice(moves, MOVES_A_ROUND))
    return made / (process_time() - started)


RACES: list[tuple[str, Callable[[], Moves], str, Callable[[], Moves], float]] = [
    ("Catan", partial(ours, "catan", 4), "catanatron", catanatrons, 2),
    ("Catan for six", partial(ours, "catan", 6), "Catan for four", partial(ours, "catan", 4), 0.5),
    ("nou", partial(ours, "nou", 2), "rlcard's Uno", rlcards, 1),
    ("Whot", partial(ours, "whot", 2), "the whot package", whot_packages, 2),
]


def main() -> int:
    random.seed(1)
    targets = Targets()
    for title, own, peer_title, peer, factor in RACES:
        own_moves, peer_moves = own(), peer()
        rounds = [(moves_a_second(own_moves), moves_a_second(peer_moves)) for _ in range(ROUNDS)]
        own_rate, peer_rate = (median(rates) for rates in zip(*rounds, strict=True))
        ratio = median(first / second for first, second in rounds)
        figure = (
            f"{title}: {own_rate:,.0f} moves a second, {peer_title} {peer_rate:,.0f}: {ratio:.2f}×"
        )
        targets.check(figure, f"{factor}×", ratio >= factor)
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

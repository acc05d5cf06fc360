"""Are Gwent's starter decks even, and is it even who starts? `strong` plays both sides.

python -m benchmarks.gwent_balance [--games 400] [--seed TEXT]
"""

import argparse
import sys
import time
from collections.abc import Sequence
from itertools import combinations

import games
from games.gwent.catalogue import card_set

FAIR = (0.42, 0.58)


def winner(decks: Sequence[str], seed: str) -> int | None:
    """The seat that wins one match, of which seat 0 starts."""
    table = games.start("gwent", 2, seed, setups=[{"deck": deck} for deck in decks])
    bot = games.bot("gwent", "strong", seed)
    while table.result is None:
        seat = table.waiting_for()[0]
        table.play(seat, bot.choose(table.view(seat), table.legal_moves(seat)))
    return table.result.index(1) if 2 in table.result else None


def is_fair(wins: int, decided: int) -> bool:
    return decided > 0 and FAIR[0] <= wins / decided <= FAIR[1]


def share(wins: int, decided: int) -> str:
    return f"{wins / max(decided, 1):6.1%}{'' if is_fair(wins, decided) else ' MISS':5}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each pair of decks")
    parser.add_argument("--seed", default="balance")
    arguments = parser.parse_args()

    began = time.process_time()
    counts: list[tuple[int, int]] = []
    all_started = all_decided = 0
    print(f"{'Pair':24}{'Decided':>8}  {'First deck':12}Who starts")
    for pair in combinations(card_set().starters, 2):
        won = started = decided = 0
        for number in range(arguments.games):
            decks = pair[::-1] if number % 2 else pair
            seat = winner(decks, f"{arguments.seed}:{'-'.join(pair)}:{number}")
            if seat is not None:
                decided += 1
                won += decks[seat] == pair[0]
                started += seat == 0
        print(f"{' v '.join(pair):24}{decided:8}  {share(won, decided)} {share(started, decided)}")
        counts += [(won, decided), (started, decided)]
        all_started += started
        all_decided += decided
    print(f"{'All':24}{all_decided:8}  {'':11} {share(all_started, all_decided)}")
    print(
        f"Target: {FAIR[0]:.0%} to {FAIR[1]:.0%}. Took {time.process_time() - began:.0f} s of CPU."
    )
    return 0 if all(is_fair(*count) for count in counts) else 1


if __name__ == "__main__":
    sys.exit(main())

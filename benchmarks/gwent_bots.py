"""How often does Gwent's `strong` bot beat the other two, and how fast does it decide?

python -m benchmarks.gwent_bots [--games 400] [--seed TEXT]
"""

import argparse
import sys
import time
from statistics import fmean

import games

WINS_NEEDED = {"random": 0.95, "casual": 0.60}
MEAN_MILLISECONDS = 10


def strong_wins(rival: str, strong_seat: int, seed: str, seconds: list[float]) -> bool:
    """One match on starter decks drawn by lot. Adds the time of each real decision to `seconds`."""
    table = games.start("gwent", 2, seed)
    while table.result is None:
        seat = table.waiting_for()[0]
        level = "strong" if seat == strong_seat else rival
        bot = games.bot("gwent", level, f"{seed}:{table.version}")
        view, legal_moves = table.view(seat), table.legal_moves(seat)
        began = time.process_time()
        move = bot.choose(view, legal_moves)
        if seat == strong_seat and len(legal_moves) > 1:
            seconds.append(time.process_time() - began)
        table.play(seat, move)
    return table.result[1 - strong_seat] == 2


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="against each level")
    parser.add_argument("--seed", default="bots")
    arguments = parser.parse_args()

    seconds: list[float] = []
    met = []
    for rival, needed in WINS_NEEDED.items():
        share = fmean(
            strong_wins(rival, number % 2, f"{arguments.seed}:{rival}:{number}", seconds)
            for number in range(arguments.games)
        )
        print(f"strong v {rival}: won {share:.1%} of {arguments.games} (target {needed:.0%})")
        met.append(share >= needed)
    mean, longest = 1000 * fmean(seconds), 1000 * max(seconds)
    print(
        f"A decision: {mean:.2f} ms of CPU (target {MEAN_MILLISECONDS}), at most {longest:.1f} ms"
    )
    return 0 if all(met) and mean <= MEAN_MILLISECONDS else 1


if __name__ == "__main__":
    sys.exit(main())

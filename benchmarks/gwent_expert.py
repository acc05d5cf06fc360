"""How often does Gwent's expert beat `strong`, how long does it think, and are its chances true?

python -m benchmarks.gwent_expert [--games 200] [--effort 1] [--decks starter built] [--seed TEXT]
"""

import argparse
import sys
import time
from dataclasses import dataclass, field
from statistics import fmean

import games
from benchmarks.targets import Targets
from games.core.analysis import Analysis
from games.core.arena import Share
from games.core.chance import Chance
from games.gwent import GAME

WINS_NEEDED = 0.70
MOST_SECONDS = 1
BUCKETS = 5
FORECAST_EFFORT = 0.1


@dataclass
class Notes:
    seconds: list[float] = field(default_factory=list)
    forecasts: list[tuple[float, float]] = field(default_factory=list)
    """A seat's chance as it saw it, and its share of the win."""


def play(seed: str, own: int, is_built: bool, effort: float, notes: Notes) -> float:
    """The expert's share of the win. At one move by lot, a seat by lot forecasts its own."""
    chance = Chance.from_seed(seed, "decks")
    setups = [GAME.sample_setup(chance) if is_built else None for _ in range(2)]
    table = games.start("gwent", 2, seed, setups=setups)
    expert, strong = games.bot("gwent", "expert", seed), games.bot("gwent", "strong", seed)
    expert.effort = effort
    asked_at, asked, forecast = chance.below(50), chance.below(2), None
    while (places := table.result) is None:
        if effort and table.version == asked_at:
            seen = table.view(asked), table.history(asked)
            forecast = Analysis(GAME, *seen, chance, FORECAST_EFFORT).chances()[asked].mean
        seat = table.waiting_for()[0]
        view, legal_moves = table.view(seat), table.legal_moves(seat)
        if seat == own:
            history, began = table.history(seat), time.process_time()
            table.play(seat, expert.choose(view, legal_moves, history))
            notes.seconds.append(time.process_time() - began)
        else:
            table.play(seat, strong.choose(view, legal_moves))
    shares = [(place == 1) / places.count(1) for place in places]
    if forecast is not None:
        notes.forecasts.append((forecast, shares[asked]))
    return shares[own]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each kind of deck")
    parser.add_argument("--effort", type=float, default=1.0)
    kinds = ["starter", "built"]
    parser.add_argument("--decks", nargs="+", choices=kinds, default=kinds)
    parser.add_argument("--seed", default="expert")
    arguments = parser.parse_args()

    targets, notes, count = Targets(), Notes(), arguments.games
    for decks in arguments.decks:
        wins = sum(
            play(f"{arguments.seed}:{it // 2}", it % 2, decks == "built", arguments.effort, notes)
            for it in range(count)
        )
        figure = f"Against strong, on {decks} decks: {Share(wins, count)}"
        targets.check(figure, f"{WINS_NEEDED:.0%}", wins / count >= WINS_NEEDED)
    mean, longest = fmean(notes.seconds), max(notes.seconds)
    figure = f"A move: {mean:.3f} s of CPU, at most {longest:.3f} s"
    targets.check(figure, f"{MOST_SECONDS} s", longest < MOST_SECONDS)
    for bucket in range(BUCKETS):
        found = [it for it in notes.forecasts if min(int(it[0] * BUCKETS), BUCKETS - 1) == bucket]
        if found:
            forecast, won = zip(*found, strict=True)
            print(f"Given {fmean(forecast):.0%}, won {Share(sum(won), len(won))}")
    return 1 if targets.missed else 0


if __name__ == "__main__":
    sys.exit(main())

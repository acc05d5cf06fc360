"""How often Catan's bots win, and how long they think: `python -m benchmarks.catan_bots`.

One bot plays against others of one level, moving on a seat with each game. An offer is answered by
all before its maker goes on. Times are CPU time, over the decisions with more than one move. The
exit status is 1 if `strong` misses a target. `--all` adds `casual`, fewer players and simple rules.
"""

import argparse
import sys
from dataclasses import dataclass, field
from statistics import median
from time import process_time

import games

MEDIAN_MILLISECONDS = 50
MOST_MILLISECONDS = 1000


@dataclass(frozen=True)
class Trial:
    level: str
    against: str
    players: int = 4
    rules: str = "classic"
    target: float | None = None

    def __str__(self) -> str:
        return f"{self.rules:7} {self.level} against {self.players - 1} {self.against}"


TARGETS = [Trial("strong", "random", target=0.95), Trial("strong", "casual", target=0.45)]
OTHERS = [
    Trial("casual", "random"),
    Trial("strong", "casual", 3),
    Trial("strong", "casual", 2),
    Trial("strong", "random", 4, "simple"),
    *(Trial("strong", "casual", players, "simple") for players in (4, 3, 2)),
]


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    turns: int = 0
    offers: int = 0
    milliseconds: list[float] = field(default_factory=list)

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def is_quick(self) -> bool:
        times = self.milliseconds
        return median(times) < MEDIAN_MILLISECONDS and max(times) <= MOST_MILLISECONDS

    def __str__(self) -> str:
        return (
            f"won {self.wins} of {self.games} games ({self.share:.1%}); "
            f"{self.offers / self.turns:.2f} offers a turn; "
            f"median {median(self.milliseconds):.2f} ms, at most {max(self.milliseconds):.0f} ms"
        )


def play(trial: Trial, seed: int, tally: Tally) -> None:
    table = games.start("catan", trial.players, seed, {"rules": trial.rules})
    tested = seed % trial.players
    bots = [
        games.bot("catan", trial.level if seat == tested else trial.against, f"{seed}:{seat}")
        for seat in range(trial.players)
    ]
    while table.result is None:
        seat = min(table.waiting_for(), key=table.must_act().__contains__)
        view, moves, started = table.view(seat), table.legal_moves(seat), process_time()
        move = bots[seat].choose(view, moves)
        if seat == tested:
            if len(moves) > 1:
                tally.milliseconds.append(1000 * (process_time() - started))
            tally.turns += move == "roll"
            tally.offers += table.game.asks_others(move)
        table.play(seat, move)
    tally.games += 1
    tally.wins += table.view(None)["winner"] == tested


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--all", action="store_true")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    missed = False
    for trial in TARGETS + OTHERS if arguments.all else TARGETS:
        tally = Tally()
        for seed in range(arguments.first_seed, arguments.first_seed + arguments.games):
            play(trial, seed, tally)
        print(f"{trial}: {tally}", flush=True)
        if trial.target is not None:
            met = tally.share >= trial.target and tally.is_quick
            print(
                f"  target {trial.target:.0%}, median under {MEDIAN_MILLISECONDS} ms, "
                f"at most {MOST_MILLISECONDS} ms: {'met' if met else 'MISSED'}"
            )
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

"""How long does the server take to show any step of a 1,000-move match, cold and warm?

python -m benchmarks.replay [--moves 1000] [--every 37]

It makes a site in a temporary folder and asks it through all its middleware. Each step has all
cards up and advice on, without waiting for the expert's process. Times are CPU time.
"""

import argparse
import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from statistics import median
from typing import Any

import django

import games
from games.core.limits import MAX_MOVES

TARGET_MILLISECONDS = 100
STEP = {"HX-Request": "true"}
STRETCH = 100
TRIES = 200


def long_game(table: games.Table, moves: int) -> list[games.Played]:
    """Random play, in which a stretch that ends the game is played again, if that helps."""
    bot = games.bot(table.game.name, "random", seed=1)
    made: list[games.Played] = []
    endings: list[list[games.Played]] = []
    while len(made) < moves and len(endings) < TRIES:
        trial, stretch = games.restore(table.dump()), []
        while trial.result is None and trial.version < min(len(made) + STRETCH, moves):
            seat = trial.waiting_for()[-1]
            stretch += trial.play(seat, bot.choose(trial.view(seat), trial.legal_moves(seat)))
        if trial.result and trial.version < moves:
            endings.append(stretch)
        else:
            table, endings = trial, []
            made += stretch
    return made + max(endings, key=len, default=[])


def long_match(game: str, moves: int) -> tuple[str, int]:
    """The id and the length of a match that is over, at a full table."""
    from lobby.accounts.models import Player
    from lobby.matches import rulings
    from lobby.matches.deal import Ticket
    from lobby.matches.models import MadeBy
    from lobby.matches.opening import Plan, open_table
    from lobby.matches.writing import changing

    players = games.get(game).players[-1]
    plan = Plan(game=game, players=players, bots=["random"] * (players - 1))
    host = Player.objects.get_or_create(username="Host")[0]
    match_id = open_table(host, plan, ticket=Ticket(f"{game:.10}{moves}")).id
    with changing(match_id) as change:
        for played in long_game(change.table, moves):
            change.play(change.seats[played.seat], played.move, MadeBy.BOT)
        if change.table.result is None:
            rulings.abort(change)
    return match_id, change.match.version


def milliseconds(ask: Callable[..., Any], *arguments: Any, **options: Any) -> float:
    from django.core.cache import cache

    cache.clear()  # The rate limits.
    began = time.process_time()
    response = ask(*arguments, **options)
    spent = time.process_time() - began
    if response.status_code >= 400:
        sys.exit(f"The site answered {response.status_code} to {arguments[0]}.")
    return spent * 1000


def steps(url: str, numbers: Iterable[int], *, is_cold: bool) -> list[float]:
    """A cold step is a whole page, of a match that the process has not seen."""
    from django.test import Client

    from lobby.replays import timeline_cache

    client, times = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"}), []
    for number in numbers:
        if is_cold:
            timeline_cache.clear()
        query = {"move": number, "view": "all", "advice": "on", "wait": "no"}
        times.append(milliseconds(client.get, url, query, headers={} if is_cold else STEP))
    return times


def measure(game: str, moves: int, every: int) -> bool:
    match_id, length = long_match(game, moves)
    url, numbers = f"/matches/{match_id}/replay/", [*range(0, length, every), length]
    [first] = steps(url, [0], is_cold=True)
    steps(url, [0], is_cold=False)
    gc.collect()  # What setting up left. The collections that the steps cause are timed.
    cold, warm = steps(url, numbers, is_cold=True), steps(url, numbers, is_cold=False)
    print(
        f"{game:8}{length:7,}{median(cold):9.0f}{max(cold):9.0f}"
        f"{median(warm):9.0f}{max(warm):9.0f}{first:13.0f}"
    )
    return max(cold + warm) < TARGET_MILLISECONDS


def measure_longest(game: str) -> None:
    from django.core.files.uploadedfile import SimpleUploadedFile
    from django.test import Client

    from lobby.replays.files import record_file

    table = games.start(game, games.get(game).players[-1], seed=1)
    made = long_game(table, MAX_MOVES)
    record = {**table.record(), "moves": [{"seat": it.seat, "move": it.move} for it in made]}
    client, file = (
        Client(headers={"Host": "localhost"}),
        SimpleUploadedFile("a", record_file(record)),
    )
    answers = []

    def upload(url: str) -> Any:
        answers.append(client.post(url, {"record": file}))
        return answers[0]

    taken = milliseconds(upload, "/records/")
    url = answers[0]["Location"]
    [cold] = steps(url, [len(made)], is_cold=True)
    warm = max(steps(url, range(0, len(made), len(made) // 10), is_cold=False))
    print(
        f"An upload of {len(made):,} moves of {game}: {taken:.0f} ms to take, "
        f"{cold:.0f} cold, at most {warm:.0f} warm."
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1000)
    parser.add_argument("--every", type=int, default=37, help="1 times every step")
    parser.add_argument("--longest", metavar="GAME", help="also upload 50,000 moves of this game")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(dict.fromkeys(("DATABASE_URL", "REDIS_URL", "TABLETOP_URL"), ""))
        os.environ.update(
            TABLETOP_DATA=folder, TABLETOP_SECRET_KEY="a fixed key, for fixed deals" * 2
        )
        os.environ["DJANGO_SETTINGS_MODULE"] = "tabletop.settings"
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        print("ms        moves     cold    worst     warm    worst  first of all")
        met = [measure(game, arguments.moves, arguments.every) for game in games.names()]
        if arguments.longest:
            measure_longest(arguments.longest)
    print(f"Every step under {TARGET_MILLISECONDS} ms: {'yes' if all(met) else 'NO'}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

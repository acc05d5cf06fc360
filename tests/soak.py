"""Kills the server during play, then checks that no acknowledged move was lost or doubled.

python -m tests.soak --kills 1000
"""

import argparse
import json
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import groupby

from websockets.exceptions import WebSocketException

import games
from tests.server import Server
from tests.services import until
from tests.sockets import send_move, table_socket

PEOPLE = ("Ada", "Ben")
SEED = 1
MATCHES_AT_A_TIME = 20
SETTINGS = {"TABLETOP_MOVES_A_SECOND": "100000", "TABLETOP_BOT_PAUSE": "0"}


@dataclass
class Tally:
    acknowledged: list = field(default_factory=list)
    """The match, number and text of each move that the server said was made."""
    resent: int = 0
    """Moves whose answer was cut off by a kill, and which were sent again."""


class Players:
    """Two people who play one match of a game after another, with a bot if it has room for one."""

    def __init__(self, server, game, tally):
        self.server, self.game, self.tally = server, game, tally
        self.bot = games.bot(game, "casual", seed=SEED)
        self.scene = self.unanswered = None
        self.spare = []
        self.has_moved = threading.Event()

    def prepare(self):
        if self.scene is None or (not self.unanswered and self.server.table(self.scene.id).result):
            self.spare = self.spare or self.new_scenes()
            self.scene = self.spare.pop()
        self.has_moved.clear()

    def new_scenes(self):
        rules = games.get(self.game)
        bots = ["casual"] if 3 in rules.players else []
        # The longest game that the options allow, so that few kills meet a finished one.
        rare = {key for group in rules.option_groups for key in group.keys}
        numbers = [it for it in rules.options if it.kind == "number" and it.key not in rare]
        options = {it.key: it.high for it in numbers}
        return self.server.scenes(
            MATCHES_AT_A_TIME, *PEOPLE, *bots, game=self.game, seed=SEED, options=options
        )

    def play_until_cut_off(self):
        try:
            with ExitStack() as stack:
                sockets = [
                    stack.enter_context(table_socket(self.server, self.scene, name))
                    for name in PEOPLE
                ]
                self.tally.resent += self.unanswered is not None
                while move := self.unanswered or self.next_move():
                    self.send(sockets, move)
        except (OSError, WebSocketException):
            pass
        finally:
            self.has_moved.set()

    def next_move(self):
        while self.server.process.poll() is None:
            table = self.server.table(self.scene.id)
            if table.result:
                return None
            # The bot goes first, so that a person's move is sure of the number that it will get.
            seat = table.waiting_for()[-1]
            if seat < len(PEOPLE):
                move = self.bot.choose(table.view(seat), table.legal_moves(seat))
                return seat, move, table.version
            time.sleep(0.005)
        return None

    def send(self, sockets, move):
        seat, text, version = self.unanswered = move
        answer = send_move(sockets[seat], text, version)
        self.unanswered = None
        assert answer == {"type": "done"}, answer
        self.tally.acknowledged.append((self.scene.id, version + 1, text))
        self.has_moved.set()


def soak(server, kills, report=lambda *_: None):
    tally, chance = Tally(), random.Random(SEED)
    tables = [Players(server, game, tally) for game in games.names()]
    with ThreadPoolExecutor(len(tables)) as threads:
        for kill in range(1, kills + 1):
            for players in tables:
                players.prepare()
            playing = [threads.submit(players.play_until_cut_off) for players in tables]
            # One match may sit a round out: a bot killed while thinking waits out its job's lease.
            until(lambda: sum(not players.has_moved.is_set() for players in tables) <= 1)
            time.sleep(chance.uniform(0, 0.1))
            server.kill()
            for future in playing:
                future.result()
            server.start()
            report(kill, tally)
    return tally


def faults(server, tally):
    """Everything that is wrong. The server must be stopped, so that no bot moves meanwhile."""
    rows = server.query(
        "SELECT match_id, number, seat, text, made_by FROM matches_move ORDER BY match_id, number"
    )
    by_people = {(match, number, text) for match, number, _, text, by in rows if by == "player"}
    found = [f"lost: {move}" for move in tally.acknowledged if move not in by_people]
    # Only the last move sent to a match can have been made without an answer.
    unasked = Counter(match for match, _, _ in by_people - set(tally.acknowledged))
    found += [f"doubled: in {match}" for match, count in unasked.items() if count > 1]

    logs = {match: list(moves) for match, moves in groupby(rows, key=lambda row: row[0])}
    for match, game, size, options in server.query(
        "SELECT id, game, size, options FROM matches_match"
    ):
        table = games.start(game, size, SEED, json.loads(options))
        for _, _, seat, text, _ in logs.get(match, []):
            table.play(seat, text)
        if table.dump() != server.table(match).dump():
            found.append(f"the log and the snapshot differ: in {match}")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=1000)
    kills = parser.parse_args().kills

    def report(kill, tally):
        if kill % 50 == 0 or kill == kills:
            print(
                f"{kill} kills, {len(tally.acknowledged)} moves made, {tally.resent} resent",
                flush=True,
            )

    with tempfile.TemporaryDirectory() as folder:
        with Server(folder, **SETTINGS) as server:
            tally = soak(server, kills, report=report)
        found = faults(server, tally)
    print(*found, f"{len(found)} faults", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())

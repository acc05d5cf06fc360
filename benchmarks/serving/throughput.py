"""Moves a second on one core, against the first release: `python -m benchmarks.serving.throughput`.

Fifty tables move as fast as both boards arrive. Rounds are interleaved, and each figure is the
median round's.
"""

import asyncio
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from statistics import median

from benchmarks.serving import load
from benchmarks.targets import Targets
from tests.server import ROOT
from tests.services import until

# Few games of Gwent last much past 40 moves.
TABLES, ROUNDS, MOVES_A_ROUND = 50, 5, 8
RELEASE = "e0ab959"
FACTORS = {"whot": 1, "nou": 1, "catan": 1.5, "gwent": 1.5}
NODE_PACKAGES = Path(sys.prefix, "peers")
NODE_SCRIPT = str(Path(__file__).with_name("boardgame_io.cjs"))


@contextmanager
def peer(command: Sequence[str], **environment: str) -> Iterator[int]:
    """Serves on the port that it gives, which is added to the command."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with load.on_the_servers_core():
        process = subprocess.Popen(
            [*command, str(port)], env={**os.environ, **environment}, stdout=subprocess.DEVNULL
        )
    try:
        until(lambda: _listens(port))
        yield port
    finally:
        process.kill()
        process.wait()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def released() -> Iterator[tuple[str, str]]:
    """The command that runs that release, which is taken from the history."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield sys.executable, str(Path(folder, "manage.py"))


async def rate(tables: list[load.Table]) -> float:
    started = time.perf_counter()
    await asyncio.gather(*(table.play(MOVES_A_ROUND) for table in tables))
    return len(tables) * MOVES_A_ROUND / (time.perf_counter() - started)


async def measure() -> dict[str, float]:
    length, rates = ROUNDS * MOVES_A_ROUND, defaultdict(list)
    node = {"NODE_PATH": str(NODE_PACKAGES / "node_modules"), "NODE_ENV": "production"}
    has_node = shutil.which("node") and Path(node["NODE_PATH"]).exists()
    async with AsyncExitStack() as stack:
        servers = {
            "now": stack.enter_context(load.served()),
            RELEASE: stack.enter_context(load.served(command=stack.enter_context(released()))),
        }
        if has_node:
            node_port = stack.enter_context(peer(["node", NODE_SCRIPT, "serve"], **node))
        sides = {
            f"{game} {name}": await load.seat_tables(stack, server, game, TABLES, length)
            for game in FACTORS
            for name, server in servers.items()
        }

        for _ in range(ROUNDS):
            for name, tables in sides.items():
                rates[name].append(await rate(tables))
            if has_node:
                command = [
                    "node",
                    NODE_SCRIPT,
                    "play",
                    *map(str, (node_port, TABLES, MOVES_A_ROUND)),
                ]
                printed = await asyncio.to_thread(
                    subprocess.check_output, command, env={**os.environ, **node}, timeout=120
                )
                rates["boardgame.io"].append(float(printed))
    return {name: median(found) for name, found in rates.items()}


def main() -> int:
    rates, targets = asyncio.run(measure()), Targets()
    if "boardgame.io" in rates:
        print(f"boardgame.io, storing nothing and rendering nothing: {rates['boardgame.io']:.0f}")
    else:
        print("boardgame.io was not measured: it needs Node.js.")
    for game, factor in FACTORS.items():
        now, then = rates[f"{game} now"], rates[f"{game} {RELEASE}"]
        figure = f"{game}: {now:.0f} moves a second against {then:.0f}, {now / then:.2f}×"
        targets.check(figure, f"{factor}×", now / then >= factor)
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

"""Tables whose two players follow a script, over sockets, as pages would."""

import asyncio
import json
import os
import random
import resource
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

import games
from tests.server import Server, cookie_name

Script = list[tuple[int, str]]
BEAT_SECONDS = 15
# The release that the throughput is measured against calls an update "state".
BOARDS = ('{"type":"update"', '{"type":"state"', '{"type":"refused"')
SEEDS_TRIED = 200


@contextmanager
def served(*, one_core: bool = True, **settings: Any) -> Iterator[Any]:
    """A site on SQLite, with one core to itself, or else sharing all with this process."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    usual = {"TABLETOP_BOT_PAUSE": "0.9", "TABLETOP_MOVES_A_SECOND": "100000"}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        with on_the_servers_core() if one_core else nullcontext():
            server = stack.enter_context(Server(folder, **{**usual, **settings}))
        yield server


@contextmanager
def on_the_servers_core() -> Iterator[None]:
    """What starts within this gets the first core. This process then keeps to the others."""
    cores = range(os.cpu_count() or 1)
    os.sched_setaffinity(0, cores[:1])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores[1:] or cores)


@cache
def script(game: str, length: int, level: str = "casual", after: int = -1) -> tuple[int, Script]:
    """The next seed on which two bots play this many moves, and those moves."""
    for seed in range(after + 1, after + 1 + SEEDS_TRIED):
        table, bot, moves = games.start(game, 2, seed), games.bot(game, level, seed), Script()
        while table.result is None:
            if len(moves) == length:
                return seed, moves
            seat = table.waiting_for()[-1]
            moves.append((seat, bot.choose(table.view(seat), table.legal_moves(seat))))
            table.play(*moves[-1])
    raise LookupError(f"None of {SEEDS_TRIED} games of {game} lasted {length} moves.")


def start_matches(
    server: Any, game: str, seeds: list[int], people: int = 2, bots: int = 0, level: str = "strong"
) -> list[tuple[str, list[str]]]:
    """Each match's id and its players' sessions."""
    # By its path, since an earlier release that is being served has a module of that name too.
    seating = f"runpy.run_path({str(Path(__file__).with_name('seating.py'))!r})"
    code = f"import runpy; {seating}['print_tables']{game, seeds, people, bots, level}"
    matches: list[tuple[str, list[str]]] = json.loads(server.run(code))
    return matches


class CountingConnection(ClientConnection):
    received = 0
    """Bytes, as they came over the wire."""

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)


class Page:
    """One socket. It reads all that comes, and beats as a page does."""

    def __init__(self, socket: Any) -> None:
        self.socket = socket
        self.boards: asyncio.Queue[str] = asyncio.Queue()
        self.tasks = [asyncio.create_task(work) for work in (self._read(), self._beat())]

    async def _read(self) -> None:
        async for message in self.socket:
            if isinstance(message, str) and message.startswith(BOARDS):
                self.boards.put_nowait(message)

    async def _beat(self) -> None:
        await asyncio.sleep(random.uniform(0, BEAT_SECONDS))
        while True:
            await self.socket.send('{"type":"beat"}')
            await asyncio.sleep(BEAT_SECONDS)

    async def board(self, version: int) -> None:
        """Wait for the board after this many moves. A change of clocks sends an older one again."""
        async with asyncio.timeout(60):
            while rf"data-version=\"{version}\"" not in (message := await self.boards.get()):
                if message.startswith('{"type":"refused"'):
                    raise RuntimeError(message)

    async def move(self, text: str, version: int) -> None:
        await self.socket.send(json.dumps({"type": "move", "move": text, "version": version}))

    def drop(self) -> None:
        for task in self.tasks:
            task.cancel()
        self.socket.transport.abort()


async def open_page(stack: AsyncExitStack, port: int, match_id: str, session: str = "") -> Page:
    socket = await connect(
        f"ws://127.0.0.1:{port}/matches/{match_id}/socket/",
        origin=Origin(f"http://127.0.0.1:{port}"),
        additional_headers={"Cookie": f"{cookie_name(port)}={session}"},
        create_connection=CountingConnection,
        proxy=None,
        ping_interval=None,
        open_timeout=60,
    )
    page = Page(socket)
    stack.callback(page.drop)
    await asyncio.wait_for(page.boards.get(), 60)
    return page


@dataclass
class Table:
    match_id: str
    pages: list[Page]
    script: Script
    version: int = 0
    moving: asyncio.Lock = field(default_factory=asyncio.Lock)
    """On a slow server, a move may fall due before the last is answered."""

    async def step(self) -> float:
        """Make a move, wait for both boards, and return the seconds until the opponent's came."""
        started = time.perf_counter()
        async with self.moving:
            seat, text = self.script[self.version]
            await self.pages[seat].move(text, self.version)
            self.version += 1
            await self.pages[1 - seat].board(self.version)
            seconds = time.perf_counter() - started
            await self.pages[seat].board(self.version)
        return seconds

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.step()


async def open_tables(
    stack: AsyncExitStack, port: int, matches: list[tuple[str, list[str]]], scripts: list[Script]
) -> list[Table]:
    return [
        Table(match_id, [await open_page(stack, port, match_id, it) for it in sessions], moves)
        for (match_id, sessions), moves in zip(matches, scripts, strict=True)
    ]


def deals(game: str, count: int, length: int, level: str) -> dict[int, Script]:
    """By seed. Tables that played one game would flatter the server, which keeps what it draws."""
    found: dict[int, Script] = {}
    for _ in range(count):
        seed, moves = script(game, length, level, max(found, default=-1))
        found[seed] = moves
    return found


async def seat_tables(
    stack: AsyncExitStack, server: Any, game: str, count: int, length: int, level: str = "casual"
) -> list[Table]:
    scripts = await asyncio.to_thread(deals, game, count, length, level)
    matches = await asyncio.to_thread(start_matches, server, game, list(scripts))
    return await open_tables(stack, server.port, matches, list(scripts.values()))


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]

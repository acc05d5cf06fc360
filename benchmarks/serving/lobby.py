"""Server CPU for a table opened, with many lobby pages open: `python -m benchmarks.serving.lobby`.

Each page is a member's. It opens the socket that its HTML names, and makes the fetches that its
HTML ties to each hint. What pages do by the clock, whether or not a table opens, is left out.
"""

import asyncio
import html
import json
import os
import re
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import httpx
from websockets.asyncio.client import connect

from benchmarks.serving import load
from benchmarks.targets import Targets
from tests.server import PLAIN_HTTP

FEW, MANY, MOST_RATIO = 4, 40, 2.5
TABLES_AT_FIRST, MATCHES, TABLES_MEASURED = 40, 8, 20
HINT_DELAY, QUIET_SECONDS = 0.15, 0.4


class LobbyPage:
    def __init__(self, client: httpx.AsyncClient, page: str) -> None:
        self.client = client
        self.socket_path = html.unescape(re.findall(r'data-socket="(.+?)"', page)[0])
        self.fetches = [
            (name, html.unescape(address))
            for address, triggers in re.findall(r'hx-get="([^"]+)"\s+hx-trigger="([^"]+)"', page)
            for name in re.findall(r"hint-([\w-]+)", triggers)
        ]
        self.arrived: asyncio.Queue[str] = asyncio.Queue()

    async def follow(self, socket: Any) -> None:
        async for text in socket:
            message = json.loads(text)
            self.arrived.put_nowait(text)
            if message["type"] in ("hello", "hint"):
                await asyncio.sleep(HINT_DELAY)
                hint = message.get("name")
                for address in {it for name, it in self.fetches if hint in (None, name)}:
                    answer = await self.client.get(address, headers={"HX-Request": "true"})
                    self.arrived.put_nowait(answer.raise_for_status().text)

    async def shows(self, text: str) -> None:
        async with asyncio.timeout(60):
            while text not in await self.arrived.get():
                pass


async def open_lobby(stack: AsyncExitStack, server: Any, session: str) -> LobbyPage:
    cookie = {"Cookie": server.cookie(session)}
    client = httpx.AsyncClient(base_url=server.url, headers=cookie, **PLAIN_HTTP)
    await stack.enter_async_context(client)
    page = LobbyPage(client, (await client.get("/")).text)
    address = server.url.replace("http", "ws") + page.socket_path
    socket = await stack.enter_async_context(
        connect(address, origin=server.url, additional_headers=cookie, proxy=None, open_timeout=60)
    )
    stack.callback(asyncio.create_task(page.follow(socket)).cancel)
    await page.shows("open-tables")
    return page


def cpu_seconds(server: Any) -> float:
    """In user and system mode, of all its threads."""
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def open_table(server: Any, session: str) -> str:
    answer = server.post("/games/whot/", session, against="people")
    match_id: str = answer.headers["Location"].split("/")[-2]
    return match_id


async def seconds_a_table(server: Any, viewers: list[str], hosts: list[str]) -> float:
    async with AsyncExitStack() as stack:
        pages = [await open_lobby(stack, server, session) for session in viewers]
        await asyncio.sleep(2)
        before = cpu_seconds(server)
        for host in hosts:
            match_id = await asyncio.to_thread(open_table, server, host)
            await asyncio.gather(*(page.shows(f"open-{match_id}") for page in pages))
            await asyncio.sleep(QUIET_SECONDS)  # Or tables would share the work of an update.
        return (cpu_seconds(server) - before) / len(hosts)


def main() -> int:
    with load.served() as server:
        load.start_matches(server, "whot", list(range(MATCHES)))
        viewers = [server.session(f"Viewer{number}") for number in range(MANY)]
        hosts = [server.session(f"Host{number}") for number in range(TABLES_AT_FIRST)]
        for host in hosts:
            open_table(server, host)
        few, many = (
            asyncio.run(seconds_a_table(server, viewers[:count], hosts[:TABLES_MEASURED]))
            for count in (FEW, MANY)
        )
    targets = Targets()
    targets.check(
        f"A table opened: {1000 * many:.0f} ms of CPU with {MANY} lobby pages open, "
        f"{1000 * few:.0f} ms with {FEW}, {many / few:.2f}×",
        f"{MOST_RATIO}× at most",
        many <= MOST_RATIO * few,
    )
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

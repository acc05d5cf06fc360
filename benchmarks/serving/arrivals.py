"""A club arrives from one address while a table plays: `python -m benchmarks.serving.arrivals`."""

import argparse
import asyncio
import gc
import re
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from itertools import islice
from statistics import median
from urllib.parse import urlencode

from benchmarks.serving import load
from benchmarks.targets import Targets

PEOPLE, PASSWORD = 40, "a long walk home"
TABLES, MOVES_A_TABLE, SECONDS_BETWEEN_MOVES, IDLE_MOVES = 60, 30, 0.1, 50


class Browser:
    """It speaks HTTP by hand: a full client would take this process's time from the stopwatch."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}

    async def ask(self, path: str, form: str = "") -> str:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(
            f"{'POST' if form else 'GET'} {path} HTTP/1.0\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Cookie: {'; '.join(map('='.join, self.cookies.items()))}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(form)}\r\n\r\n{form}".encode()
        )
        answer = (await reader.read()).decode()
        writer.close()
        self.cookies.update(re.findall(r"(?im)^Set-Cookie: *([^=]+)=([^;]*)", answer))
        return answer

    async def gets_in(self, path: str, **fields: str) -> bool:
        """Open a page, send its form, and open the page that it leads to."""
        token = re.findall(r'csrfmiddlewaretoken" value="(\w+)', await self.ask(path))[0]
        answer = await self.ask(path, urlencode({**fields, "csrfmiddlewaretoken": token}))
        led_to = re.search(r"(?im)^Location: (\S+)", answer)
        return led_to is not None and (await self.ask(led_to[1])).split()[1] == "200"


WAYS_IN: dict[str, Callable[[Browser, str], Awaitable[bool]]] = {
    "sign-ups": lambda it, name: it.gets_in("/accounts/signup/", username=name, password1=PASSWORD),
    "sign-ins": lambda it, name: it.gets_in("/accounts/login/", login=name, password=PASSWORD),
    "guests": lambda it, name: it.gets_in("/games/whot/", against="bots"),
}


async def arrive(way: str, port: int, number: int, within: float) -> bool:
    await asyncio.sleep(within * number / PEOPLE)
    return await WAYS_IN[way](Browser(port), f"Member{number}")


async def timed_move(table: load.Table) -> float:
    await asyncio.sleep(SECONDS_BETWEEN_MOVES)
    return 1000 * await table.step()


async def club_night(targets: Targets, within: float) -> None:
    async with AsyncExitStack() as stack:
        # An empty variable leaves the site's own limit.
        server = stack.enter_context(load.served(one_core=False, TABLETOP_SIGNUPS_A_MINUTE=""))
        tables = await load.seat_tables(stack, server, "whot", TABLES, MOVES_A_TABLE)
        turns: Iterator[load.Table] = iter(tables * MOVES_A_TABLE)
        # A new process compiles its templates once, which is no part of a club's arrival.
        for way in WAYS_IN:
            await WAYS_IN[way](Browser(server.port), "Early")
        for table in islice(turns, TABLES):
            await table.step()

        for way in WAYS_IN:
            idle = [await timed_move(table) for table in islice(turns, IDLE_MOVES)]
            started, busy = time.perf_counter(), []
            club = asyncio.gather(*(arrive(way, server.port, it, within) for it in range(PEOPLE)))
            while not club.done():
                busy.append(await timed_move(next(turns)))
            inside, seconds = sum(club.result()), time.perf_counter() - started
            targets.check(
                f"{PEOPLE} {way} begun within {within:g} s: {inside} got in, in {seconds:.0f} s",
                "all, within a minute",
                inside == PEOPLE and seconds < 60,
            )
            targets.check(
                f"  Others' moves: median {median(busy):.1f} ms, worst {max(busy):.1f} ms "
                f"(idle: {median(idle):.1f} ms and {max(idle):.1f} ms)",
                "worst within 10 times the idle median",
                max(busy) <= 10 * median(idle),
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--within", type=float, default=2, help="The seconds in which all arrive.")
    # This process holds the stopwatch, so its own pauses would count against the server.
    gc.disable()
    targets = Targets()
    asyncio.run(club_night(targets, parser.parse_args().within))
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

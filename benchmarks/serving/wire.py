"""Bytes on the wire for a move, to one seated player: `python -m benchmarks.serving.wire [GAME…]`.

It is the mean of all that both players' sockets receive, over some games between two.
"""

import asyncio
import sys
from contextlib import AsyncExitStack
from typing import Any

from benchmarks.serving import load
from benchmarks.targets import Targets

TABLES = 4
MOVES = {"nou": 40, "whot": 40, "catan": 200, "gwent": 40}
MOST_BYTES = {"nou": 700, "whot": 700, "catan": 1500, "gwent": 1500}


async def bytes_a_move(server: Any, game: str) -> float:
    async with AsyncExitStack() as stack:
        tables = await load.seat_tables(stack, server, game, TABLES, MOVES[game])
        sockets = [page.socket for table in tables for page in table.pages]
        before = sum(socket.received for socket in sockets)
        await asyncio.gather(*(table.play(MOVES[game]) for table in tables))
        return float(sum(it.received for it in sockets) - before) / len(sockets) / MOVES[game]


def main() -> int:
    targets = Targets()
    with load.served(one_core=False) as server:
        for game in sys.argv[1:] or MOST_BYTES:
            size, most = asyncio.run(bytes_a_move(server, game)), MOST_BYTES[game]
            targets.check(f"{game}: {size:,.0f} bytes a move", f"{most:,} at most", size <= most)
    return targets.missed > 0


if __name__ == "__main__":
    sys.exit(main())

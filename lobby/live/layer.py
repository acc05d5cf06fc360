"""The channel layer of a site that runs in one process."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

READERS_AT_A_TIME = 8


class LocalLayer(InMemoryChannelLayer):
    """Channels' own, less two costs: a sweep of all sockets and a task for each reader."""

    _swept_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept_at > 1:
            self._swept_at = time.monotonic()
            super()._clean_expired()

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for count, channel in enumerate(list(self.groups.get(group, ()))):
            if count % READERS_AT_A_TIME == READERS_AT_A_TIME - 1:
                await asyncio.sleep(0.001)  # Serving a crowd must not hold up the next move.
            # A reader that has fallen behind catches up at its next heartbeat.
            with suppress(ChannelFull):
                await self.send(channel, message)

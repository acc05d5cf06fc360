"""The channel layer of a site that runs in one process."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import BaseChannelLayer

READERS_AT_A_TIME = 8


@dataclass(slots=True)
class Inbox:
    messages: deque[dict[str, Any]] = field(default_factory=deque)
    arrival: asyncio.Future[None] | None = None
    """What its one reader waits on."""


class LocalLayer(BaseChannelLayer):
    """Channels' own copies each message for each reader, and looks over all sockets to send one.

    Here readers share a message, and must not change it. As with Redis, a channel lasts from
    `new_channel` until a wait for it is cancelled.
    """

    extensions = ["groups"]

    def __init__(self) -> None:
        super().__init__()
        self.inboxes: dict[str, Inbox] = {}
        self.groups: dict[str, dict[str, None]] = {}
        self._numbers = count()

    async def new_channel(self, prefix: str = "local.") -> str:
        channel = f"{prefix}{next(self._numbers)}"
        self.inboxes[channel] = Inbox()
        return channel

    async def send(self, channel: str, message: dict[str, Any]) -> None:
        if (inbox := self.inboxes.get(channel)) is None:
            return
        if len(inbox.messages) >= self.capacity:
            raise ChannelFull(channel)
        inbox.messages.append(message)
        if inbox.arrival and not inbox.arrival.done():
            inbox.arrival.set_result(None)

    async def receive(self, channel: str) -> dict[str, Any]:
        inbox = self.inboxes.setdefault(channel, Inbox())
        while not inbox.messages:  # A socket that is closing may have emptied it meanwhile.
            inbox.arrival = asyncio.get_running_loop().create_future()
            try:
                await inbox.arrival
            except asyncio.CancelledError:
                self.inboxes.pop(channel, None)
                raise
        return inbox.messages.popleft()

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, {})[channel] = None

    async def group_discard(self, group: str, channel: str) -> None:
        members = self.groups.get(group, {})
        members.pop(channel, None)
        if not members:
            self.groups.pop(group, None)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for number, channel in enumerate(list(self.groups.get(group, ())), 1):
            if number % READERS_AT_A_TIME == 0:
                await asyncio.sleep(0.001)  # Serving a crowd must not hold up the next move.
            # A reader that has fallen behind catches up at its next heartbeat.
            with suppress(ChannelFull):
                await self.send(channel, message)

"""What every socket of the site has in common."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import msgspec
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http.request import split_domain_port, validate_host
from redis import RedisError

from lobby.live.draining import drain
from lobby.metrics import OPEN_SOCKETS
from lobby.refusals import CannotStore, Refusal

logger = logging.getLogger(__name__)

Message = dict[str, Any]
CONNECT_AGAIN = 4000


class Socket(AsyncWebsocketConsumer):
    """Answers a message that it cannot act on with the reason, and stays open."""

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        try:
            with OPEN_SOCKETS.track_inprogress():
                await super().__call__(scope, receive, send)
        except (DatabaseError, RedisError) as error:
            logger.warning("A socket was closed, and its page will connect again: %r", error)
            await send({"type": "websocket.close", "code": CONNECT_AGAIN})
        finally:
            for group in self.groups:
                with suppress(RedisError):
                    await self.channel_layer.group_discard(group, self.channel_name)

    async def hear(self, data: str | bytes) -> None:
        """Act on a message from the client, or raise a `Refusal`."""
        raise NotImplementedError

    async def refuse(self, refusal: Refusal) -> None:
        raise NotImplementedError

    async def join(self, group: str) -> None:
        self.groups.append(group)
        await self.channel_layer.group_add(group, self.channel_name)

    async def leave(self, group: str) -> None:
        self.groups.remove(group)
        await self.channel_layer.group_discard(group, self.channel_name)

    async def tell(self, **message: object) -> None:
        await self.send(msgspec.json.encode(message).decode())

    def header(self, name: str) -> str:
        value: bytes = dict(self.scope["headers"]).get(name.encode(), b"")
        return value.decode("latin-1")

    def is_from_our_page(self) -> bool:
        """Channels' own check ignores the port, and so would trust any site on the same host."""
        origin, host = self.header("origin").lower(), self.header("host").lower()
        if settings.PUBLIC_URL:
            return origin in (settings.PUBLIC_URL, _without_default_port(settings.PUBLIC_URL))
        is_our_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
        return is_our_host and origin == f"http://{host}"

    async def dispatch(self, message: Message) -> None:
        """Channels' own would wait for the one thread that all sockets share, to close database
        connections that no socket has, and would die of a type that it does not know."""
        try:
            if handler := getattr(self, message["type"].replace(".", "_"), None):
                await handler(message)
        except BaseException:
            await self._give_up_channel()
            raise

    async def _give_up_channel(self) -> None:
        """A layer forgets a channel only when a wait for its next message is cancelled."""
        with suppress(TimeoutError, RedisError):
            async with asyncio.timeout(0):
                while True:
                    await self.channel_layer.receive(self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            with drain.handling():
                await self.hear(text_data or bytes_data or "")
        except Refusal as refusal:
            await self.refuse(refusal)
        except DatabaseError as error:
            logger.error("The database failed the socket %s: %r", self.scope["path"], error)
            await self.refuse(CannotStore())
        await asyncio.sleep(0)  # A client that floods must not keep the loop from the others.

    async def websocket_disconnect(self, message: Message) -> None:
        await self.disconnect(message["code"])
        raise StopConsumer

    async def hang_up(self, message: Message) -> None:
        await self.close(CONNECT_AGAIN)


def _without_default_port(url: str) -> str:
    return url.removesuffix(":443" if url.startswith("https:") else ":80")

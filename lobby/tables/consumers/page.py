"""What the socket of any page does."""

import time
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

import msgspec

from lobby.accounts.models import Player
from lobby.accounts.sessions import cookies_still_stand_for, player_with_cookies
from lobby.languages import active
from lobby.live import broadcast
from lobby.live.database import in_database
from lobby.live.sockets import CONNECT_AGAIN, Message, Socket
from lobby.refusals import Refusal

TRUSTED_SECONDS = 120


class Beat(msgspec.Struct, tag="beat"):
    revision: int | None = None
    version: int = -1
    """What a table's page shows. What was last sent to it is no evidence of that."""


class PageSocket(Socket):
    """Knows its viewer, speaks its page's language, passes hints on, and answers heartbeats."""

    player: Player | None = None
    player_id: int | None = None

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        self.scope = scope
        asked = self.query.get("language", "").replace("-", "_")
        self.language = active.offered(asked or active.asked_for(self.header("accept-language")))
        with active.override(self.language):
            await super().__call__(scope, receive, send)

    async def connect(self) -> None:
        if not self.is_from_our_page():
            await self.close()
            return
        try:
            self.player = await in_database(player_with_cookies, self.header("cookie"), self.admits)
        except Refusal as refusal:
            await self.accept()  # A browser tells its page nothing of a refused handshake.
            await self.tell(type="shut_out", why=str(refusal))
            await self.close()
            return
        self.player_id = self.player.pk if self.player else None
        self.identified_at = time.monotonic()
        await self.accept()
        if self.player:
            await self.join(broadcast.player_group(self.player.pk))
        if self.player is None or self.player.is_guest:
            await self.join(broadcast.STRANGERS)
        await self.tell(type="hello", viewer=self.player_id, now=time.time())
        await self.begin()

    async def begin(self) -> None:
        raise NotImplementedError

    def admits(self, guest: Player) -> bool:
        """Asked on a members-only site whose codes admit guests. It may use the database."""
        return False

    async def is_still_the_viewer(self, *, is_early: bool = False) -> bool:
        """Signing out hangs a socket up, but that message can be lost like any other."""
        if time.monotonic() - self.identified_at < TRUSTED_SECONDS * (0.8 if is_early else 1):
            return True
        with suppress(Refusal):
            cookies = self.header("cookie")
            if await in_database(cookies_still_stand_for, cookies, self.player, self.admits):
                self.identified_at = time.monotonic()
                return True
        await self.close(CONNECT_AGAIN)
        return False

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.scope["query_string"].decode("latin-1")))

    async def beat(self) -> None:
        await self.tell(type="beat", now=time.time())

    async def hint(self, message: Message) -> None:
        if await self.is_still_the_viewer():
            await self.tell(type="hint", name=message["name"])

    async def refuse(self, refusal: Refusal) -> None:
        await self.tell(type="refused", why=str(refusal))

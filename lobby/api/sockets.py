"""What the sockets for programs have in common."""

import asyncio
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError

from games.core.catalogues import ENGLISH
from lobby import limits
from lobby.accounts.models import Player
from lobby.api import tokens
from lobby.languages import active
from lobby.live import broadcast
from lobby.live.database import in_database
from lobby.live.sockets import Message, Socket
from lobby.refusals import NotFound, Refusal, TooFast

CHECK_EVERY_SECONDS = 5.0
CLOSE_CODES_FROM = 4000


class TokenSocket(Socket):
    """It needs no check of the origin: a browser never sends a token of its own accord."""

    player: Player
    has_ended = False
    watch: asyncio.Task[None] | None = None

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        self.scope = scope
        try:
            with active.override(active.asked_for(self.header("accept-language")) or ENGLISH):
                await super().__call__(scope, receive, send)
        finally:
            if self.watch:
                self.watch.cancel()

    async def connect(self) -> None:
        try:
            self.player = await in_database(self.admit)
        except (Refusal, DatabaseError):
            await self.close()
            return
        await self.accept()
        await self.join(broadcast.player_group(self.player.pk))
        await self.begin()
        self.watch = asyncio.create_task(self.keep_checking())

    async def begin(self) -> None:
        raise NotImplementedError

    async def catch_up(self) -> None:
        raise NotImplementedError

    def bearer(self, *, to_write: bool = False) -> Player:
        return tokens.bearer_of(self.header("authorization"), to_write=to_write)

    def admit(self) -> Player:
        player = self.bearer()
        limits.spend(tokens.TOO_MANY_READS, player.pk, settings.READS_A_SECOND)
        return player

    async def refuse(self, refusal: Refusal) -> None:
        if self.has_ended:
            return
        self.has_ended = is_final = isinstance(refusal, tokens.Unauthorized | NotFound)
        await self.tell(**self.as_message(refusal))
        if is_final:
            await self.close(CLOSE_CODES_FROM + refusal.status)

    def as_message(self, refusal: Refusal) -> Message:
        wait = {"retry_after": refusal.retry_after} if isinstance(refusal, TooFast) else {}
        return {"detail": str(refusal), "code": refusal.status, **wait}

    async def keep_checking(self) -> None:
        """An announcement can be lost, and a program sends no heartbeat as a page does."""
        while not self.has_ended:
            await asyncio.sleep(CHECK_EVERY_SECONDS)
            await self.check()

    async def check(self, message: Message | None = None) -> None:
        try:
            with suppress(DatabaseError):  # The next check tries again.
                await in_database(self.bearer)
                await self.catch_up()
        except Refusal as refusal:
            await self.refuse(refusal)

    # The token says whether to stay: a ban ends the stream, and signing out of a browser does not.
    hang_up = token_revoked = match_closed = check

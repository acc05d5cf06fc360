"""The socket on which a program follows a match, and may move."""

import asyncio
from contextlib import suppress
from typing import Any

import pydantic
from django.conf import settings
from django.db import Error as DatabaseError

from games.core.catalogues import ENGLISH
from lobby import limits
from lobby.accounts.models import Player
from lobby.api import bodies, responses, tokens
from lobby.languages import active
from lobby.live import broadcast
from lobby.live.database import in_database
from lobby.live.sockets import Message
from lobby.matches import states
from lobby.matches.moves import make_move
from lobby.matches.states import MatchState
from lobby.refusals import Invalid, NotFound, Refusal, TooFast
from lobby.tables.consumers.match import MatchSocket

CHECK_EVERY_SECONDS = 5.0
CLOSE_CODES_FROM = 4000


class MatchStream(MatchSocket):
    """It needs no check of the origin: a browser never sends a token of its own accord."""

    player_id: int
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
            self.player_id = await in_database(self.admit)
        except (Refusal, DatabaseError):
            await self.close()
            return
        await self.accept()
        await self.join(broadcast.player_group(self.player_id))
        await self.follow_match()
        await self.check()
        self.watch = asyncio.create_task(self.keep_checking())

    def bearer(self) -> Player:
        return tokens.bearer_of(self.header("authorization"))

    def admit(self) -> int:
        player = self.bearer()
        limits.spend(tokens.TOO_MANY_READS, player.pk, settings.READS_A_SECOND)
        states.revision_of(self.match_id)
        return player.pk

    async def hear(self, data: str | bytes) -> None:
        try:
            move = bodies.NewMove.model_validate(limits.read_message(data, dict[str, Any]))
        except pydantic.ValidationError as error:
            raise Invalid(bodies.in_words(error.errors())) from error
        match_state = await in_database(self.make, move)
        if match_state.revision == self.revision:  # A repeated key is owed an answer all the same.
            await self.send_match(match_state)
        await self.show(match_state)

    def make(self, move: bodies.NewMove) -> MatchState:
        return make_move(self.match_id, self.bearer(), move.move, move.version, move.key)

    async def send_match(self, match_state: MatchState) -> None:
        if not self.has_ended:
            await self.send(responses.Match.seen_by(self.player_id, match_state).model_dump_json())

    async def refuse(self, refusal: Refusal) -> None:
        if self.has_ended:
            return
        self.has_ended = is_final = isinstance(refusal, tokens.Unauthorized | NotFound)
        wait = {"retry_after": refusal.retry_after} if isinstance(refusal, TooFast) else {}
        await self.tell(detail=str(refusal), code=refusal.status, **wait)
        if is_final:
            await self.close(CLOSE_CODES_FROM + refusal.status)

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

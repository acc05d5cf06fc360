"""The socket on which a program follows a match, and may move."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

import pydantic
from django.conf import settings
from django.db import Error as DatabaseError

from lobby import limits
from lobby.accounts.models import Player
from lobby.accounts.sessions import socket_is_wanted
from lobby.api import answers, bodies, tokens
from lobby.live import broadcast
from lobby.live.database import in_database
from lobby.live.sockets import Message, Socket
from lobby.matches import frames, rows
from lobby.matches.frames import Frame
from lobby.matches.group_commit import in_next_commit
from lobby.matches.moves import make_allowed_move, spend_a_move
from lobby.refusals import Invalid, NotFound, Refusal, TooFast

CHECK_EVERY_SECONDS = 5.0
CLOSE_CODES_FROM = 4000


class MatchStream(Socket):
    """It needs no check of the origin: a browser never sends a token of its own accord."""

    player_id: int
    revision = -1
    is_seated = has_ended = False
    watch: asyncio.Task[None] | None = None

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self.watch:
                self.watch.cancel()

    @property
    def match_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["match_id"])[:40]

    async def connect(self) -> None:
        try:
            self.player_id = await in_database(self.admit)
        except (Refusal, DatabaseError):
            await self.close()
            return
        await self.accept()
        # Joining first means that no change can fall between the loading and the listening.
        await self.join(broadcast.player_group(self.player_id))
        await self.join(broadcast.frame_group(self.match_id, is_seated=False))
        await self.catch_up()
        self.watch = asyncio.create_task(self.keep_checking())

    def bearer(self) -> Player:
        return tokens.bearer_of(self.header("authorization"))

    def admit(self) -> int:
        player = self.bearer()
        socket_is_wanted.send(Player, player=player)
        limits.spend("reads", player.pk, settings.READS_A_SECOND)
        if rows.revision_of(self.match_id) is None:
            raise NotFound(frames.NO_SUCH_MATCH)
        return player.pk

    async def hear(self, data: str | bytes) -> None:
        try:
            move = bodies.NewMove.model_validate(limits.read_message(data, dict[str, Any]))
        except pydantic.ValidationError as error:
            raise Invalid(bodies.in_words(error.errors())) from error
        frame = await in_next_commit(
            partial(self.make, move), partial(spend_a_move, self.player_id)
        )
        await self.show(frame, is_answer=True)

    def make(self, move: bodies.NewMove) -> Frame:
        return make_allowed_move(self.match_id, self.bearer(), move.move, move.version, move.key)

    async def show(self, frame: Frame, *, is_answer: bool = False) -> None:
        """A repeated key changes nothing, and is owed an answer all the same."""
        is_due = frame.revision > self.revision or (is_answer and frame.revision == self.revision)
        if is_due and not self.has_ended:
            self.revision = frame.revision
            await self.send(answers.Match.seen_by(self.player_id, frame).model_dump_json())
        if not self.is_seated and frame.chair_of(self.player_id):
            self.is_seated = True
            await self.join(broadcast.frame_group(self.match_id, is_seated=True))
            await self.leave(broadcast.frame_group(self.match_id, is_seated=False))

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
            await self.catch_up()

    async def catch_up(self, message: Message | None = None) -> None:
        try:
            with suppress(DatabaseError):  # The next check tries again.
                if frame := await in_database(self.news):
                    await self.show(frame)
        except Refusal as refusal:
            await self.refuse(refusal)

    def news(self) -> Frame | None:
        self.bearer()
        is_current = rows.revision_of(self.match_id) == self.revision
        return None if is_current else frames.load(self.match_id)

    async def match_changed(self, message: Message) -> None:
        await self.show(frames.unpack(message["frame"]))

    # The token says whether to stay: a ban ends the stream, and signing out of a browser does not.
    hang_up = token_revoked = match_closed = catch_up

"""The socket of a table's page."""

import asyncio
import time
from contextlib import suppress
from functools import partial

import msgspec
from channels.exceptions import ChannelFull
from django.utils.functional import cached_property
from redis import RedisError

from lobby import limits
from lobby.boards.registry import presenters
from lobby.live import broadcast
from lobby.live.database import in_database
from lobby.live.sockets import Message
from lobby.matches import frames, rows
from lobby.matches.frames import Frame
from lobby.matches.group_commit import in_next_commit
from lobby.matches.moves import make_allowed_move, spend_a_move
from lobby.refusals import NotFound
from lobby.tables import updates
from lobby.tables.consumers.page import TRUSTED_SECONDS, Beat, PageSocket
from lobby.tables.keys import page_key

SHORTEST_BEAT_SECONDS = 0.5


class MoveMessage(msgspec.Struct, tag="move"):
    move: str
    version: int


class TableConsumer(PageSocket):
    shown = updates.Shown()
    is_seated = False
    checked_at = 0.0

    @cached_property
    def match_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["match_id"])[:40]

    @property
    def group(self) -> str:
        return broadcast.match_group(self.match_id)

    async def begin(self) -> None:
        if "version" in self.query and self.query.get("release") != updates.release():
            await self.tell(type="closed")  # The site was upgraded under it, so it must reload.
            return
        self.shown = updates.Shown.read(self.query)
        # Joining first means that no change can fall between the loading and the listening.
        await self.join(self.group)
        await self.join(broadcast.frame_group(self.match_id, is_seated=False))
        await self.catch_up()
        await broadcast.send(
            (self.seated_group, {"type": "roll.call", "reply_to": self.channel_name})
        )

    async def hear(self, data: str | bytes) -> None:
        message: Beat | MoveMessage = limits.read_message(data, Beat | MoveMessage)  # type: ignore[arg-type]
        if isinstance(message, Beat):
            await self.check(message)
            await self.beat()
            return
        if not await self.is_still_the_viewer(TRUSTED_SECONDS):
            return
        key = page_key(message.version, message.move)
        frame = await in_next_commit(
            partial(
                make_allowed_move, self.match_id, self.player, message.move, message.version, key
            ),
            partial(spend_a_move, self.player_id),
        )
        await self.show(frame)
        await self.tell(type="done")

    async def check(self, beat: Beat) -> None:
        # Sooner than a move would ask, so that no move has to wait for the answer.
        if not await self.is_still_the_viewer(TRUSTED_SECONDS * 0.8):
            return
        is_astray = beat.revision not in (None, self.shown.revision)
        # A page beats far less often than this, so only a flood is put off or spared the query.
        too_soon = self.checked_at + SHORTEST_BEAT_SECONDS - time.monotonic()
        if too_soon > 0 and not is_astray:
            return
        await asyncio.sleep(too_soon)
        self.checked_at = time.monotonic()
        if beat.revision is not None and is_astray:
            self.shown = updates.Shown(beat.revision, beat.version)
        if is_astray or await in_database(rows.revision_of, self.match_id) != self.shown.revision:
            await self.catch_up()
        await self.say_present()

    async def catch_up(self) -> None:
        try:
            await self.show(await in_database(frames.load, self.match_id))
        except NotFound:
            await self.tell(type="closed")

    async def show(self, frame: Frame) -> None:
        if frame.game not in presenters():
            await self.tell(type="closed")  # The page loads again, and then says why.
            return
        shown, chair = self.shown, frame.chair_of(self.player_id)
        is_known = frame.revision == shown.revision and shown.regions is not None
        if is_known or frame.revision < shown.revision:
            return
        if not await self.is_still_the_viewer(TRUSTED_SECONDS):
            return
        page, entries = updates.shared_page(frame, chair), frame.recent
        if frame.revision > shown.revision:
            if not updates.reaches_back_to(frame, shown.version):
                entries = await in_database(updates.entries_since, frame, shown.version)
            await self.send(msgspec.json.encode(updates.update_for(shown, page, entries)).decode())
        self.shown = updates.Shown(frame.revision, page.version, page.regions)
        if chair and not self.is_seated:
            self.is_seated = True
            await self.join(self.seated_group)
            await self.leave(broadcast.frame_group(self.match_id, is_seated=False))
            await self.say_present()

    async def match_changed(self, message: Message) -> None:
        await self.show(frames.unpack(message["frame"]))

    async def match_closed(self, message: Message) -> None:
        await self.tell(type="closed")

    async def hint(self, message: Message) -> None:
        if message["match"] != self.match_id:  # This table's own news comes as its state.
            await super().hint(message)

    # Who is online is stored nowhere. Seated players say so at each heartbeat and when asked, and
    # a page forgets anyone who has been silent for long.

    @property
    def seated_group(self) -> str:
        return broadcast.frame_group(self.match_id, is_seated=True)

    def presence_message(self, *, is_here: bool = True) -> Message:
        return {"type": "presence", "player": self.player_id, "here": is_here}

    async def say_present(self, *, is_here: bool = True) -> None:
        if self.is_seated:
            await broadcast.send((self.group, self.presence_message(is_here=is_here)))

    async def roll_call(self, message: Message) -> None:
        with suppress(ChannelFull, RedisError):
            await self.channel_layer.send(message["reply_to"], self.presence_message())

    async def presence(self, message: Message) -> None:
        if message["player"] == self.player_id and not message["here"]:
            await self.say_present()  # Another of this player's tabs has closed.
        elif await self.is_still_the_viewer(TRUSTED_SECONDS):
            await self.tell(**message)

    async def disconnect(self, code: int) -> None:
        await self.say_present(is_here=False)

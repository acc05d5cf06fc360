"""The socket of a table's page."""

import asyncio
import time
from contextlib import suppress

import msgspec
from channels.exceptions import ChannelFull
from redis import RedisError

from lobby import limits
from lobby.accounts.guests import belongs_at
from lobby.accounts.models import Player
from lobby.boards.registry import presenters
from lobby.live import broadcast
from lobby.live.database import in_database
from lobby.live.sockets import Message
from lobby.matches.moves import make_page_move
from lobby.matches.states import MatchState
from lobby.refusals import NotFound
from lobby.tables import connected, updates
from lobby.tables.consumers.match import MatchSocket
from lobby.tables.consumers.page import Beat, PageSocket
from lobby.tables.page import TablePage

SHORTEST_BEAT_SECONDS = 0.5


class MoveMessage(msgspec.Struct, tag="move"):
    move: str
    version: int


class TableConsumer(PageSocket, MatchSocket):
    shown = updates.Shown()
    checked_at = 0.0

    @property
    def group(self) -> str:
        return broadcast.match_group(self.match_id)

    async def begin(self) -> None:
        if "version" in self.query and self.query.get("release") != updates.release():
            await self.tell(type="closed")  # The site was upgraded under it, so it must reload.
            return
        self.shown = updates.Shown.read(self.query)
        await self.join(self.group)
        await self.follow_match()
        await self.catch_up()
        await broadcast.send(
            (self.seated_group, {"type": "roll.call", "reply_to": self.channel_name})
        )

    async def hear(self, data: str | bytes) -> None:
        message: Beat | MoveMessage = limits.read_message(data, Beat | MoveMessage)  # type: ignore[arg-type]
        if isinstance(message, Beat):
            await self.check(message)
            await self.beat()
        elif await self.is_still_the_viewer():
            await self.move(message)

    async def move(self, message: MoveMessage) -> None:
        match_state = await in_database(
            make_page_move, self.match_id, self.player, message.move, message.version
        )
        await self.show(match_state)
        await self.tell(type="done")

    async def check(self, beat: Beat) -> None:
        # Sooner than a move would ask, so that no move has to wait for the answer.
        if not await self.is_still_the_viewer(is_early=True):
            return
        is_astray = beat.revision not in (None, self.shown.revision)
        # A page beats far less often than this, so only a flood is put off or spared the query.
        too_soon = self.checked_at + SHORTEST_BEAT_SECONDS - time.monotonic()
        if too_soon > 0 and not is_astray:
            return
        await asyncio.sleep(too_soon)
        self.checked_at = time.monotonic()
        if beat.revision is not None and is_astray:
            self.revision, self.shown = -1, updates.Shown(beat.revision, beat.version)
        await self.catch_up()
        await self.say_present()

    async def catch_up(self) -> None:
        try:
            await super().catch_up()
        except NotFound:
            await self.tell(type="gone")

    async def send_match(self, match_state: MatchState) -> None:
        if match_state.game not in presenters():
            await self.tell(type="closed")  # The page loads again, and then says why.
            return
        if not await self.is_still_the_viewer():
            return
        shown, page = self.shown, self.page_for(match_state)
        if match_state.revision > shown.revision:
            entries = match_state.recent
            if not updates.reaches_back_to(match_state, shown.version):
                entries = await in_database(updates.entries_since, match_state, shown.version)
            await self.send(msgspec.json.encode(updates.update_for(shown, page, entries)).decode())
        self.shown = updates.Shown(match_state.revision, page.version, page.regions)
        if shown.regions and shown.version >= 0 and self.is_seated != (page.chair is not None):
            await self.tell(type="closed")  # Its notes, chat and menu were drawn for the other.

    def page_for(self, match_state: MatchState) -> TablePage:
        return updates.shared_page(match_state, self.chair_in(match_state), self.player_id)

    def admits(self, guest: Player) -> bool:
        return belongs_at(guest, self.match_id)

    async def set_seated(self, is_seated: bool) -> None:
        await super().set_seated(is_seated)
        await self.say_present()

    async def match_closed(self, message: Message) -> None:
        await self.tell(type="gone")

    async def hint(self, message: Message) -> None:
        if message["match"] != self.match_id:  # This table's own news comes as its state.
            await super().hint(message)

    # Who is online is stored nowhere. Seated players say so at each heartbeat and when asked, and
    # a page forgets anyone who has been silent for long.

    @property
    def seated_group(self) -> str:
        return broadcast.state_group(self.match_id, is_seated=True)

    def presence_message(self, *, is_here: bool = True) -> Message:
        return {"type": "presence", "player": self.player_id, "here": is_here}

    async def say_present(self, *, is_here: bool = True) -> None:
        if self.is_seated:
            if self.player and self.player.is_guest:
                await in_database(connected.note, self.match_id, self.player.pk, is_here=is_here)
            await broadcast.send((self.group, self.presence_message(is_here=is_here)))

    async def roll_call(self, message: Message) -> None:
        with suppress(ChannelFull, RedisError):
            await self.channel_layer.send(message["reply_to"], self.presence_message())

    async def presence(self, message: Message) -> None:
        if message["player"] == self.player_id and not message["here"]:
            await self.say_present()  # Another of this player's tabs has closed.
        elif await self.is_still_the_viewer():
            await self.tell(**message)

    async def disconnect(self, code: int) -> None:
        await self.say_present(is_here=False)

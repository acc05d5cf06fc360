"""The socket of every page but a table. On the home page it keeps the lobby's lists up to date."""

import asyncio
import logging
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context

import msgspec

from lobby import limits
from lobby.boards.regions import Regions, changed, render
from lobby.connections import lasting_connection
from lobby.languages import active
from lobby.live import broadcast
from lobby.live.sockets import Message
from lobby.tables import lobby_page, updates
from lobby.tables.consumers.page import Beat, PageSocket
from lobby.tables.lobby_page import Viewer

logger = logging.getLogger(__name__)

BATCH_SECONDS = 0.1
"""Pages that fall due within this time share one reading of the lists."""
HEARTBEAT_BATCH_SECONDS = 2.0
"""So do all whose heartbeats come within this, and show nothing amiss."""
REST_FOR_WORK = 3
"""After a batch, the lobby rests this many times as long as it worked, and moves go first."""
LONGEST_REST_SECONDS = 5.0


class LobbyBeat(Beat, tag="beat"):
    game: str = ""
    pace: str = ""


class LobbyConsumer(PageSocket):
    viewer: Viewer | None = None
    """Only while the page follows the lobby."""
    shown = updates.Shown(revision=0)
    """Revisions count the updates sent on this socket."""
    next_check: asyncio.TimerHandle | None = None

    async def begin(self) -> None:
        query = self.query
        if not query.get("lobby"):
            return
        if query.get("release") != updates.release():
            await self.tell(type="closed")  # The site was upgraded under it, so it must reload.
            return
        self.viewer = Viewer.of(self.player, query.get("game", ""), query.get("pace", ""))
        await self.join(broadcast.LOBBY)
        batches.add(self)

    async def hear(self, data: str | bytes) -> None:
        beat = limits.read_message(data, LobbyBeat)
        # Sooner than an update would ask, since one update would have a whole crowd ask at once.
        if await self.is_still_the_viewer(is_early=True):
            if self.viewer:
                self.check(beat)
            await self.beat()

    def check(self, beat: LobbyBeat) -> None:
        before, self.viewer = self.viewer, Viewer.of(self.player, beat.game, beat.pace)
        is_astray = beat.revision != self.shown.revision
        if is_astray:
            self.shown = updates.Shown(self.shown.revision)
        if is_astray or self.viewer != before:
            batches.add(self)
            return
        # An announcement can be lost, and some changes have none, such as a player's new name.
        if self.next_check:
            self.next_check.cancel()
        loop = asyncio.get_running_loop()
        self.next_check = loop.call_later(-loop.time() % HEARTBEAT_BATCH_SECONDS, batches.add, self)

    async def lobby_changed(self, message: Message) -> None:
        batches.add(self)

    async def show(self, regions: Regions) -> None:
        if not await self.is_still_the_viewer():
            return
        shown = self.shown
        if differing := changed(shown.regions or {}, regions):
            self.shown = updates.Shown(shown.revision + 1, regions=regions)
            since = shown.revision if shown.regions else None
            update = updates.Update(self.shown.revision, render(differing), since=since)
            await self.send(msgspec.json.encode(update).decode())

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self.viewer = None
        await super().close(code, reason)

    async def disconnect(self, code: int) -> None:
        self.viewer = None


class Batches:
    """Reads the lists once for all of this process's pages that are due an update."""

    def __init__(self) -> None:
        self.due: set[LobbyConsumer] = set()
        self.task: asyncio.Task[None] | None = None
        # Not the thread of `in_database`, where a move would have to queue behind the lists.
        self.thread = ThreadPoolExecutor(1, "lobby")

    def add(self, page: LobbyConsumer) -> None:
        self.due.add(page)
        if self.task is None or self.task.done():
            # It serves every page, so it must not inherit this one's language.
            self.task = asyncio.create_task(self.run(), context=Context())

    async def run(self) -> None:
        while self.due:
            await asyncio.sleep(BATCH_SECONDS)
            pages, self.due = {page: page.viewer for page in self.due if page.viewer}, set()
            started = time.process_time()
            with _logging_failure():
                await self.update(pages)
            worked = time.process_time() - started
            await asyncio.sleep(min(REST_FOR_WORK * worked, LONGEST_REST_SECONDS))

    async def update(self, pages: dict[LobbyConsumer, Viewer]) -> None:
        read = lasting_connection()(lobby_page.regions_for)
        loop = asyncio.get_running_loop()
        regions = await loop.run_in_executor(self.thread, read, set(pages.values()))
        for page, viewer in pages.items():
            if page.viewer == viewer:  # Or else it has gone, or is due again with other filters.
                with _logging_failure(), active.override(viewer.language):
                    await page.show(regions[viewer])
                await asyncio.sleep(0)


@contextmanager
def _logging_failure() -> Iterator[None]:
    try:
        yield
    except Exception:
        logger.exception("A lobby was not updated, and will catch up at its next heartbeat")


batches = Batches()

"""The socket of every page but a table."""

from lobby import limits
from lobby.live import broadcast
from lobby.tables.consumers.page import Beat, PageSocket


class LobbyConsumer(PageSocket):
    """For every page but a table. Only the home page asks for news of the lobby."""

    async def begin(self) -> None:
        if self.query.get("lobby"):
            await self.join(broadcast.LOBBY)

    async def hear(self, data: str | bytes) -> None:
        limits.read_message(data, Beat)
        # Sooner than a hint would ask, since one hint would have a whole crowd ask at once.
        if await self.is_still_the_viewer(is_early=True):
            await self.beat()

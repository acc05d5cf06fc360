"""The socket of a tournament's pages. It only tells them when to fetch what has changed."""

from lobby import limits
from lobby.accounts.models import Player
from lobby.tables.consumers.page import Beat, PageSocket
from lobby.tournaments import writing


class TournamentConsumer(PageSocket):
    @property
    def tournament_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["tournament_id"])

    def admits(self, guest: Player) -> bool:
        return guest.entries.filter(tournament=self.tournament_id).exists()

    async def begin(self) -> None:
        await self.join(writing.group(self.tournament_id))

    async def hear(self, data: str | bytes) -> None:
        limits.read_message(data, Beat)
        if await self.is_still_the_viewer(is_early=True):
            await self.beat()

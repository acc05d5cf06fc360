"""The socket of the big screen."""

from games.core.i18n import _
from lobby.codes.screen import ScreenPage
from lobby.matches.states import Chair, MatchState
from lobby.refusals import Forbidden
from lobby.tables.consumers.table import MoveMessage, TableConsumer
from lobby.tables.page import TablePage


class ScreenConsumer(TableConsumer):
    """A spectator's, even with a player's session."""

    def chair_in(self, match_state: MatchState) -> Chair | None:
        return None

    def page_for(self, match_state: MatchState) -> TablePage:
        return ScreenPage(match_state)

    async def move(self, message: MoveMessage) -> None:
        raise Forbidden(_("No move can be made on the big screen."))

"""Following one match, as a table's page and the API's stream both do."""

from django.utils.functional import cached_property

from lobby.live import broadcast
from lobby.live.database import in_database
from lobby.live.sockets import Message, Socket
from lobby.matches import states
from lobby.matches.states import Chair, MatchState


class MatchSocket(Socket):
    player_id: int | None = None
    revision = -1
    """The latest that the client is known to have."""
    is_seated = False

    @cached_property
    def match_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["match_id"])[:40]

    async def send_match(self, match_state: MatchState) -> None:
        raise NotImplementedError

    async def follow_match(self) -> None:
        """Call it before the first `catch_up`, so that no change can fall between the two."""
        await self.join(broadcast.state_group(self.match_id, is_seated=False))

    async def catch_up(self) -> None:
        """An announcement can be lost. This raises `NotFound` if the table has closed."""
        if match_state := await in_database(states.load_if_newer, self.match_id, self.revision):
            await self.show(match_state)

    async def match_changed(self, message: Message) -> None:
        await self.show(states.unpack(message["match_state"]))

    async def show(self, match_state: MatchState) -> None:
        if match_state.revision <= self.revision:
            return
        self.revision = match_state.revision
        await self.send_match(match_state)
        if self.is_seated != (self.chair_in(match_state) is not None):
            await self.set_seated(not self.is_seated)

    def chair_in(self, match_state: MatchState) -> Chair | None:
        return match_state.chair_of(self.player_id)

    async def set_seated(self, is_seated: bool) -> None:
        self.is_seated = is_seated
        await self.join(broadcast.state_group(self.match_id, is_seated=is_seated))
        await self.leave(broadcast.state_group(self.match_id, is_seated=not is_seated))

"""Following one match, as a table's page and the API's stream both do."""

from django.utils.functional import cached_property

from lobby.live import broadcast
from lobby.live.database import in_database
from lobby.live.sockets import Message, Socket
from lobby.matches import frames
from lobby.matches.frames import Frame


class MatchSocket(Socket):
    player_id: int | None = None
    revision = -1
    """The latest that the client is known to have."""
    is_seated = False

    @cached_property
    def match_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["match_id"])[:40]

    async def send_match(self, frame: Frame) -> None:
        raise NotImplementedError

    async def follow_match(self) -> None:
        """Call it before the first `catch_up`, so that no change can fall between the two."""
        await self.join(broadcast.frame_group(self.match_id, is_seated=False))

    async def catch_up(self) -> None:
        """An announcement can be lost. This raises `NotFound` if the table has closed."""
        if frame := await in_database(frames.load_if_newer, self.match_id, self.revision):
            await self.show(frame)

    async def match_changed(self, message: Message) -> None:
        await self.show(frames.unpack(message["frame"]))

    async def show(self, frame: Frame) -> None:
        if frame.revision <= self.revision:
            return
        self.revision = frame.revision
        await self.send_match(frame)
        if not self.is_seated and frame.chair_of(self.player_id):
            await self.take_seat()

    async def take_seat(self) -> None:
        self.is_seated = True
        await self.join(broadcast.frame_group(self.match_id, is_seated=True))
        await self.leave(broadcast.frame_group(self.match_id, is_seated=False))

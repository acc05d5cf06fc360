"""The socket on which a program follows a match, and may move."""

from typing import Any

import pydantic

from lobby import limits
from lobby.accounts.models import Player
from lobby.api import bodies, responses
from lobby.api.sockets import TokenSocket
from lobby.live.database import in_database
from lobby.matches import states
from lobby.matches.moves import make_move
from lobby.matches.states import MatchState
from lobby.refusals import Invalid
from lobby.tables.consumers.match import MatchSocket


class MatchStream(MatchSocket, TokenSocket):
    def admit(self) -> Player:
        player = super().admit()
        states.revision_of(self.match_id)
        return player

    async def begin(self) -> None:
        self.player_id = self.player.pk
        await self.follow_match()
        await self.check()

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
        player = self.bearer(to_write=True)
        return make_move(self.match_id, player, move.move, move.version, move.key)

    async def send_match(self, match_state: MatchState) -> None:
        if not self.has_ended:
            await self.send(responses.Match.seen_by(self.player.pk, match_state).model_dump_json())

"""The socket on which a program hears of all that waits for its account.

It listens to what each match announces anyway, so a move costs no more for it.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.db.models import Q
from django.http import QueryDict
from django.utils import timezone
from pydantic import BaseModel

from games.core.i18n import _, lazy
from lobby import limits
from lobby.accounts.models import Player
from lobby.api import challenges, responses
from lobby.api.sockets import CLOSE_CODES_FROM, TokenSocket
from lobby.live import broadcast
from lobby.live.database import in_database
from lobby.live.sockets import Message
from lobby.matches import states
from lobby.matches.models import RUNNING, Match, Status
from lobby.matches.states import Chair, MatchState
from lobby.refusals import Invalid, NotFound, Refusal
from lobby.typed import whole_number

STREAMS_A_MINUTE = 60
FURTHEST_BACK = timedelta(days=1)
LONGEST_COMMIT = timedelta(seconds=30)
"""A match's end is dated a little before anybody else can read of it."""
_TOO_MANY = lazy("Slow down: the limit is {count} connections a minute.")


@dataclass
class Told:
    """What the program has heard of one match."""

    revision: int = -1
    has_started: bool = False
    turn: int | None = None
    """The version at which it may move."""
    request: int | None = None

    def update(self, match_state: MatchState, chair: Chair) -> list[str]:
        """The types of message that are now due."""
        news = ["started"] if match_state.has_started and not self.has_started else []
        if match_state.is_over:
            return [*news, "ended"]
        turn = match_state.version if responses.may_move(match_state, chair) else None
        asked = match_state.proposal
        request = asked.id if asked and chair.number in asked.waiting_for else None
        if request not in (None, self.request):  # First, since a move would end some requests.
            news.append("request")
        if turn not in (None, self.turn):
            news.append("turn")
        self.has_started, self.turn, self.request = match_state.has_started, turn, request
        return news


class AccountStream(TokenSocket):
    def __init__(self) -> None:
        super().__init__()
        self.since: datetime = timezone.now()
        """Every earlier ending has been told, or was not asked for."""
        self.followed: dict[str, Told] = {}
        self.ended: set[str] = set()
        self.challenges: set[str] = set()
        self.one_at_a_time = asyncio.Lock()
        """The regular check runs beside the handlers, and must not overtake them."""

    def admit(self) -> Player:
        player = super().admit()
        limits.spend(_TOO_MANY, player.pk, STREAMS_A_MINUTE, 60)  # Each reads all their matches.
        return player

    async def begin(self) -> None:
        try:
            self.since = _since(QueryDict(self.scope["query_string"]), self.since)
        except Invalid as refusal:
            await self.refuse(refusal)
            self.has_ended = True
            await self.close(CLOSE_CODES_FROM + refusal.status)
            return
        await self.catch_up()
        await self.send_news("ready")

    async def hear(self, data: str | bytes) -> None:
        raise Invalid(_("This stream takes no messages. Send a move to its match's route."))

    def as_message(self, refusal: Refusal) -> Message:
        return {"type": "error", **super().as_message(refusal)}

    async def hint(self, message: Message) -> None:
        name, match_id = message["name"], message["match"]
        is_new = name == "matches" and match_id not in self.followed
        if name in ("challenges", "invitations"):
            await self.tell_challenges()
        elif is_new and await in_database(self.revisions, pk=match_id):
            await self.read(match_id)

    async def match_changed(self, message: Message) -> None:
        async with self.one_at_a_time:
            await self.show(states.unpack(message["match_state"]))

    async def catch_up(self) -> None:
        began, ended = timezone.now(), set(self.ended)
        revisions = await in_database(self.revisions)
        self.ended -= ended.difference(revisions)
        for match_id in {**revisions, **self.followed}:
            told = self.followed.get(match_id)
            if told is None or match_id not in revisions or told.revision < revisions[match_id]:
                await self.read(match_id)
        self.since = max(self.since, began - LONGEST_COMMIT)
        await self.tell_challenges()

    def revisions(self, **wanted: str) -> dict[str, int]:
        current = Q(status__in=(Status.OPEN, *RUNNING)) | Q(ended_at__gte=self.since)
        matches = Match.objects.filter(current, seats__player=self.player, **wanted)
        return dict(matches.order_by("moved_at").values_list("pk", "revision"))

    async def read(self, match_id: str) -> None:
        """One match at a time, so that other accounts' moves come in between."""
        async with self.one_at_a_time:
            if match_id in self.ended:
                return
            if match_id not in self.followed:
                self.followed[match_id] = Told()
                await self.join(_group(match_id))  # First, so that no change falls in between.
            try:
                await self.show(await in_database(states.load, match_id))
            except NotFound:
                await self.unfollow(match_id)

    async def show(self, match_state: MatchState) -> None:
        told = self.followed.get(match_state.id)
        if told is None or match_state.revision <= told.revision:
            return
        told.revision = match_state.revision
        chair = match_state.chair_of(self.player.pk)
        if chair is None:
            await self.unfollow(match_state.id)
            return
        if news := told.update(match_state, chair):
            seen = responses.Match.seen_by(self.player.pk, match_state)
            for kind in news:
                await self.send_news(kind, match=seen)
        if match_state.is_over:
            self.ended.add(match_state.id)
            await self.unfollow(match_state.id)

    async def unfollow(self, match_id: str) -> None:
        del self.followed[match_id]
        await self.leave(_group(match_id))

    async def tell_challenges(self) -> None:
        async with self.one_at_a_time:
            waiting = await in_database(challenges.waiting_for, self.player)
            for it in waiting:
                if it.match_id not in self.challenges:
                    with suppress(NotFound):
                        challenge = await in_database(challenges.Challenge.of, it, self.player)
                        await self.send_news("challenge", challenge=challenge)
            self.challenges = {it.match_id for it in waiting}

    async def send_news(self, kind: str, **about: BaseModel) -> None:
        if not self.has_ended:
            fields = {name: it.model_dump(mode="json") for name, it in about.items()}
            await self.tell(type=kind, since=int(self.since.timestamp()), **fields)


def _since(query: QueryDict, now: datetime) -> datetime:
    if not query:
        return now
    seconds = whole_number(query.get("since", ""), most_digits=10)
    if seconds is None or len(query) > 1:
        raise Invalid(_("This stream takes only the parameter since, as a message gave it."))
    return min(max(datetime.fromtimestamp(seconds, UTC), now - FURTHEST_BACK), now)


def _group(match_id: str) -> str:
    return broadcast.state_group(match_id, is_seated=True)

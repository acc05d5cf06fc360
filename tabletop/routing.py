"""The sockets' addresses."""

from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path, re_path

from lobby.api.account_stream import AccountStream
from lobby.api.stream import MatchStream
from lobby.codes.consumers import ScreenConsumer
from lobby.tables.consumers.lobby import LobbyConsumer
from lobby.tables.consumers.table import TableConsumer
from lobby.tournaments.consumers import TournamentConsumer


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


_routes: list[Any] = [
    path("socket/", LobbyConsumer.as_asgi()),
    path("matches/<slug:match_id>/socket/", TableConsumer.as_asgi()),
    path("matches/<slug:match_id>/screen/socket/", ScreenConsumer.as_asgi()),
    path("tournaments/<slug:tournament_id>/socket/", TournamentConsumer.as_asgi()),
    path("api/v1/matches/<slug:match_id>/stream", MatchStream.as_asgi()),
    path("api/v1/stream", AccountStream.as_asgi()),
    re_path("", NoSuchSocket.as_asgi()),
]
sockets = URLRouter(_routes)

from typing import Any

from django.urls import path

from lobby.api.stream import MatchStream

routes: list[Any] = [path("api/v1/matches/<slug:match_id>/stream", MatchStream.as_asgi())]

"""Sends to groups of sockets from any thread, once the transaction in hand has committed."""

import asyncio
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

logger = logging.getLogger(__name__)

LOBBY = "lobby"
STRANGERS = "strangers"
"""Every socket of a visitor or a guest."""
Envelope = tuple[str, dict[str, Any]]

_server_loop: asyncio.AbstractEventLoop | None = None


def match_group(match_id: str) -> str:
    """All at a table, for its chat and who is online."""
    return f"match.{match_id}"


def state_group(match_id: str, *, is_seated: bool) -> str:
    """Players have a group of their own, so that they never queue behind a crowd."""
    return f"match.{match_id}.{'seated' if is_seated else 'watching'}"


def player_group(player_id: int) -> str:
    return f"player.{player_id}"


def send_from(loop: asyncio.AbstractEventLoop) -> None:
    """The in-process layer is not thread-safe, so a server has all sent from its own loop."""
    global _server_loop
    _server_loop = loop


def publish(*envelopes: Envelope) -> None:
    transaction.on_commit(lambda: _dispatch(envelopes), robust=True)


def hint(group: str, name: str, match_id: str = "") -> Envelope:
    """Has the group's pages fire the event `hint-<name>`, on which htmx fetches what changed."""
    return group, {"type": "hint", "name": name, "match": match_id}


def close_sockets(player_id: int) -> None:
    """Make a player's sockets connect anew, and so prove again who they are."""
    publish((player_group(player_id), {"type": "hang.up"}))


def _dispatch(envelopes: tuple[Envelope, ...]) -> None:
    if _server_loop is None:
        async_to_sync(send)(*envelopes)
    else:
        asyncio.run_coroutine_threadsafe(send(*envelopes), _server_loop)


async def send(*envelopes: Envelope) -> None:
    """At once, from the event loop."""
    try:
        for group, message in envelopes:
            await get_channel_layer().group_send(group, message)
    except Exception as error:
        logger.warning("An announcement was lost, and pages will catch up: %r", error)

"""A search, as another process runs it. Nothing here may need Django."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

import games
from games.core.chance import Seed
from games.core.game import History, View


@dataclass(frozen=True)
class Question:
    game: str
    view: View
    legal_moves: Sequence[str]
    logged: Sequence[str]
    """The events of each move that stands, as stored. The expert sees only `history_of` them."""
    seed: Seed | None = None
    seconds: float | None = None
    """With None, the whole budget of steps is used, so that a seed repeats itself."""


def history_of(game: str, logged: Sequence[str], seat: int | None) -> History:
    """What `Table.history` gives, from the stored events of each move."""
    rules = games.get(game)
    seen = [event for events in logged for event in rules.seen_by(rules.load_events(events), seat)]
    history: list[dict[str, Any]] = msgspec.json.decode(msgspec.json.encode(seen))
    return history


def choose(question: Question) -> str:
    expert = games.bot(question.game, "expert", question.seed)
    if question.seconds is not None:
        ends_at = time.monotonic() + question.seconds
        expert.is_out_of_time = lambda: time.monotonic() >= ends_at
    history = history_of(question.game, question.logged, question.view["seat"])
    return expert.choose(question.view, question.legal_moves, history)

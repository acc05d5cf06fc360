"""Advice and a step of a review, as another process runs them. Nothing here may need Django."""

import time

import games
from games.core import advice, review
from games.core.chance import Chance
from games.core.records import Record
from lobby.matches.thinking import Question, history_of

EFFORT = 1.0
STEP_SECONDS = 0.7
"""A hint may have to wait for one step, and a restart loses one."""


def advise(question: Question, played: str | None) -> advice.Comparison:
    game, view = games.get(question.game), question.view
    history = history_of(question.game, question.logged, view["seat"])
    chance = Chance.from_seed(question.seed or 0, "advice")
    return advice.advise(game, view, history, question.legal_moves, chance, played, EFFORT)


def review_step(record: Record, so_far: review.Review | None) -> review.Review:
    ends_at = time.monotonic() + STEP_SECONDS
    so_far = so_far or review.begin(record, EFFORT)
    review.advance(record, so_far, lambda: time.monotonic() >= ends_at)
    return so_far

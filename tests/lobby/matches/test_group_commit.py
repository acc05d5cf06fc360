"""Moves that share a commit fare as each would have alone."""

from functools import partial

import pytest
from django.db import OperationalError, connection

import games
from lobby.live import broadcast
from lobby.matches import announcing, frames
from lobby.matches.group_commit import Write, commit
from lobby.matches.models import Match, Move
from lobby.matches.moves import make_move
from lobby.refusals import Invalid, Unavailable
from tests import cast

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def matches(ada, ben):
    return [cast.match(ada, ben, position=cast.SHORT_GAME) for _ in range(2)]


@pytest.fixture
def write(ada):
    return lambda match, text="market": Write(partial(make_move, match, ada, text, 0, text))


@pytest.fixture
def announced(monkeypatch, matches):
    found = []
    monkeypatch.setattr(
        broadcast, "_dispatch", lambda sent: found.append(frames.unpack(sent[0][1]["frame"]).id)
    )
    return found


def test_nothing_is_answered_or_announced_before_the_shared_commit(matches, write, announced):
    first, second = map(write, matches)
    meanwhile = []

    def look_and_move():
        meanwhile.append((first.outcome.done(), list(announced)))
        return second.make()

    commit([first, Write(look_and_move)])

    assert meanwhile == [(False, [])]
    assert (first.outcome.result().version, announced) == (1, matches)


def test_a_refusal_and_a_double_click_disturb_no_other_move(matches, write):
    writes = [write(matches[0]), write(matches[1], "star 5"), write(matches[0])]

    commit(writes)

    assert isinstance(writes[1].outcome.exception(), Invalid)
    assert [it.outcome.result().version for it in writes[::2]] == [1, 1]
    assert list(Move.objects.values_list("match", "text")) == [(matches[0], "market")]


def test_an_error_in_one_move_is_that_moves_alone(matches, write, announced):
    writes = [write(matches[0]), Write(lambda: 1 / 0), write(matches[1])]

    commit(writes)

    assert isinstance(writes[1].outcome.exception(), ZeroDivisionError)
    assert (Move.objects.count(), announced) == (2, matches)


def test_a_move_refused_after_it_was_written_is_undone_and_loses_no_other(
    matches, write, announced, monkeypatch
):
    announce = announcing.announce

    def refuse_the_second(change):
        if change.match.pk == matches[1]:
            raise Invalid("Too late.")
        announce(change)

    monkeypatch.setattr(announcing, "announce", refuse_the_second)
    writes = list(map(write, matches))

    commit(writes)

    assert isinstance(writes[1].outcome.exception(), Invalid)
    assert [it.match_id for it in Move.objects.all()] == announced == matches[:1]
    assert Match.objects.get(pk=matches[1]).version == 0


def test_a_failing_engine_pauses_only_its_own_match(ada, ben, matches, write, monkeypatch):
    broken = cast.match(ada, ben, game="nou")
    monkeypatch.setattr(games.get("nou"), "parse", lambda *_: 1 / 0)
    writes = [write(matches[0]), write(broken, "take")]

    commit(writes)

    assert isinstance(writes[1].outcome.exception(), Unavailable)
    assert (Match.objects.get(status="paused").pk, Move.objects.count()) == (broken, 1)


def test_when_the_commit_fails_no_move_is_acknowledged(matches, write, announced, monkeypatch):
    def disk_is_full():
        raise OperationalError

    writes = list(map(write, matches))
    with monkeypatch.context() as patch:
        patch.setattr(connection, "commit", disk_is_full)
        commit(writes)

    assert [type(it.outcome.exception()) for it in writes] == [OperationalError] * 2
    assert (Move.objects.count(), announced) == (0, [])


def test_a_group_that_is_tried_again_spends_each_allowance_once(matches, write):
    spent = []
    writes = [Write(write(matches[0]).make, lambda: spent.append(1)), Write(lambda: 1 / 0)]

    commit(writes)

    assert (writes[0].outcome.result().version, spent) == (1, [1])


def test_a_locked_database_is_not_waited_for_by_each_move_in_turn():
    waits = []

    def wait_in_vain():
        waits.append(1)
        raise OperationalError("database is locked")

    writes = [Write(wait_in_vain) for _ in range(10)]

    commit(writes)

    assert {type(it.outcome.exception()) for it in writes} == {OperationalError}
    assert len(waits) == 2

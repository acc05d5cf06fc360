"""The site's experts: where they think, for how long, and on what."""

import os
import signal

import pytest

import games
from games.core.levels import Expert
from lobby.matches import experts, log, states, thinking, undo
from lobby.matches.models import Match, Move
from lobby.work import processes, queue
from lobby.work.tasks import BOTS
from tests import cast

CHOICE = {**cast.SHORT_GAME, "hands": [["circle 3", "circle 4", "star 7"], ["star 5", "circle 12"]]}


@pytest.fixture(autouse=True)
def a_game_that_searches(monkeypatch):
    monkeypatch.setattr(type(games.get("whot")), "can_imagine", True)


@pytest.fixture
def asked(monkeypatch):
    """What goes to the other processes. Each is answered with its first legal move."""
    questions = []

    def run(pool, _function, question):
        questions.append((pool, question))
        return question.legal_moves[0]

    monkeypatch.setattr(processes.Pool, "run", run)
    return questions


def to_move(host, level="expert"):
    return cast.match(level, host, position=CHOICE)


def think_once():
    queue.run(*queue.claim(experts.EXPERTS, 1))


def test_an_expert_thinks_at_once_and_moves_when_its_pause_is_over(ada, wait, asked, settings):
    settings.BOT_PAUSE = 1
    to_move(ada)
    wait(seconds=0)
    assert (len(asked), Move.objects.count()) == (1, 0)
    wait(seconds=1)
    assert (len(asked), Move.objects.get().made_by) == (1, "bot")
    assert (asked[0][0], asked[0][1].seconds) == (processes.FOREGROUND, 0.8)


def test_it_is_given_what_its_seat_saw_of_the_moves_that_stand(ada, asked, monkeypatch):
    match = cast.match(ada, "expert", position=CHOICE)
    cast.move(match, ada, "circle 3")
    undo.ask_or_answer(match, ada, 1)
    cast.move(match, ada, "market")
    think_once()
    table = games.start("whot", 2, 1, position=CHOICE)
    table.play(0, "market")
    monkeypatch.setattr(Expert, "choose", lambda _, *given: given)

    assert log.moves(match).count() == 4
    assert thinking.choose(asked[0][1]) == (table.view(1), table.legal_moves(1), table.history(1))
    assert table.history(1) != table.history(0)


def test_one_accounts_tables_share_its_time_and_hold_up_no_other(ada, ben, cy, wait, asked):
    for host in [ada] * 10 + [ben]:
        to_move(host)
    plain = to_move(cy, "strong")
    queue.run(*queue.claim(BOTS, 1))
    assert (states.load(plain).version, asked) == (1, [])

    think_once()
    think_once()

    busy, other = sorted(question.seconds for _, question in asked)
    assert 0 < busy <= experts.EXPERTS.threads * 1.5 / 10
    assert other >= 0.75
    assert Move.objects.filter(match__host=ben).exists()


def test_experts_that_have_had_to_wait_play_their_first_candidate(ada, wait, time_machine, asked):
    to_move(ada), to_move(ada)
    time_machine.shift(2)
    think_once()
    assert asked[0][1].seconds == 0


def test_a_seeded_expert_keeps_its_whole_budget_out_of_the_others_way(ada, asked):
    match = cast.match(ada, "expert", position=CHOICE)
    Match.objects.update(chosen_seed=7)
    cast.move(match, ada, "circle 3")
    queue.run_due()
    [(pool, question)] = asked
    assert (pool, question.seed, question.seconds) == (processes.BACKGROUND, "7:1:1", None)


def test_a_process_that_dies_is_replaced_and_the_match_goes_on(ada, caplog):
    first = processes.FOREGROUND.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    match = cast.match("expert", ada, game="gwent")

    think_once()

    assert states.load(match).version == 1
    assert "failed" not in caplog.text
    assert processes.FOREGROUND.run(os.getpid) != first


def test_a_search_that_fails_is_logged_and_the_match_goes_on(ada, monkeypatch, caplog):
    monkeypatch.setattr(processes.Pool, "run", lambda *_: 1 / 0)
    match = to_move(ada)
    queue.run_due()
    assert (states.load(match).status, states.load(match).version) == ("playing", 1)
    assert "ZeroDivisionError" in caplog.text


def test_in_a_game_with_no_search_the_expert_is_a_plain_bot(ada, asked, monkeypatch):
    monkeypatch.setattr(type(games.get("whot")), "can_imagine", False)
    match = to_move(ada)
    queue.run_due()
    assert (states.load(match).version, asked) == (1, [])


def test_the_form_for_a_new_table_offers_experts(ada):
    cast.client_of(ada).post("/games/whot/", {"against": "bots", "bot_level": "expert"})
    assert {seat.bot_level for seat in Match.objects.get().seats.filter(player=None)} == {"expert"}

"""Moves that the site makes for bots."""

import games
from lobby.matches import rulings, states
from lobby.matches.models import Move
from lobby.matches.writing import changing
from lobby.work import queue
from lobby.work.models import Job
from lobby.work.tasks import BOTS
from tests import cast

TRADE = {"hands": [{"wool": 3}, {"ore": 1}, {}], "dice": [12]}


def log():
    return list(Move.objects.values_list("seat", "text", "made_by"))


def test_a_bots_turn_is_stored_work_that_waits_long_enough_to_be_followed(ada, wait, settings):
    settings.BOT_PAUSE = 1
    match = cast.match(ada, "casual", position=cast.SHORT_GAME)
    cast.move(match, ada, "circle 3")
    assert Job.objects.get(kind="automatic_move").subject == match

    wait(seconds=0.9)
    assert len(log()) == 1
    wait(seconds=0.1)
    assert log()[1:] == [(1, "market", "bot")]
    assert not Job.objects.filter(kind="automatic_move").exists()


def test_a_move_thought_out_for_an_older_position_is_not_made(ada, ben, monkeypatch):
    match = cast.match("casual", ada, ben)

    def think_while_the_others_resign(*_):
        monkeypatch.undo()
        cast.move(match, ada, "forfeit")
        cast.move(match, ben, "forfeit")
        return "market"

    monkeypatch.setattr(games.Bot, "choose", think_while_the_others_resign)
    queue.run_due()

    assert [text for _, text, _ in log()] == ["forfeit", "forfeit"]


def test_bots_wait_out_a_pause(ada):
    match = cast.match("casual", ada)
    with changing(match) as change:
        rulings.pause(change)
    queue.run_due()
    assert log() == []

    with changing(match) as change:
        rulings.resume(change)
    queue.run_due()
    assert log()


def test_a_bot_that_fails_pauses_its_match_instead_of_trying_for_ever(ada, monkeypatch):
    match = cast.match("casual", ada)
    monkeypatch.setattr(games.Bot, "choose", lambda *_: "no such move")

    queue.run_due()

    assert (states.load(match).status, states.load(match).has_failed) == ("paused", True)


def test_bots_do_not_play_on_alone(ada):
    match = cast.match(ada, "casual", "casual")
    assert cast.move(match, ada, "forfeit").status == "aborted"


def test_resigning_to_one_bot_is_a_loss(ada):
    assert cast.move(cast.match(ada, "casual"), ada, "forfeit").result == [2, 1]


def offering(monkeypatch):
    """Has bots make an offer whenever they may, once, and otherwise do the least."""
    made = []

    def choose(_bot, _view, moves):
        offers = [move for move in moves if move.startswith("offer") and not made]
        made.extend(offers)
        return (offers or [it for it in ("roll", "withdraw", "end", "decline 1") if it in moves])[0]

    monkeypatch.setattr(games.Bot, "choose", choose)


def test_a_bots_offer_waits_fifteen_seconds_for_people_in_a_live_match(ada, ben, wait, monkeypatch):
    offering(monkeypatch)
    cast.match("casual", ada, ben, game="catan", position=TRADE, pace="live")

    wait(seconds=0)
    wait(seconds=14)
    assert log()[-1][1].startswith("offer")
    wait(seconds=1)
    assert [text for _, text, _ in log()[-2:]] == ["withdraw", "end"]


def test_a_bots_offer_waits_no_longer_once_all_have_answered(ada, wait, monkeypatch):
    offering(monkeypatch)
    match = cast.match("casual", ada, "casual", game="catan", position=TRADE, pace="live")
    wait(seconds=0)

    cast.move(match, ada, "decline 1")
    wait(seconds=0)

    assert log()[-1][:2] == (0, "end")


def test_a_bot_makes_no_offer_in_a_match_by_turn(ada, ben, wait, monkeypatch):
    offering(monkeypatch)
    cast.match("casual", ada, ben, game="catan", position=TRADE, pace="turn")
    wait(seconds=0)
    assert [text for _, text, _ in log()] == ["roll", "end"]


def test_accounts_take_turns_at_the_bots_however_many_tables_each_has(ada, ben, cy):
    for host in [ada] * 6 + [ben, cy]:
        cast.match("casual", host, position=cast.SHORT_GAME)

    for _ in range(3):
        queue.run(*queue.claim(BOTS, 1))

    assert set(Move.objects.values_list("match__host", flat=True)) == {ada.pk, ben.pk, cy.pk}

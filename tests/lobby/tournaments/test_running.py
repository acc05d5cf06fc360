"""Rounds follow each other, and nobody who stays away holds them up."""

from datetime import timedelta

import pytest
from django.utils import timezone

import games
from lobby.access import blocks
from lobby.matches import players as match_players
from lobby.matches import rulings, turns
from lobby.matches.models import Match, Seat
from lobby.matches.writing import changing
from lobby.moderation.audit import Decision
from lobby.notifications.models import Notice
from lobby.profiles.deletion import delete_account
from lobby.tournaments import entries, organising, pairing, rounds, states
from lobby.tournaments.rulings import pause
from lobby.work import queue
from tests import cast
from tests.lobby.tournaments.running import (
    come,
    decide,
    field,
    live,
    match_of,
    organised,
    play_out,
    play_round,
    podium,
    points,
    presence,
    resign,
    started,
    status,
    tables,
)


@pytest.mark.parametrize(
    ("plan", "count", "tables_by_round"),
    [
        ({"format": "league"}, 4, [2, 2, 2]),
        ({"format": "swiss"}, 4, [2, 2]),
        ({"format": "knockout"}, 5, [1, 2, 1]),
        ({"format": "series", "rounds": 2}, 3, [1, 1]),
        ({"format": "knockout", "game": "catan", "table_size": 4}, 7, [2, 1]),
    ],
)
def test_each_format_runs_by_itself_to_the_podium(ada, plan, count, tables_by_round):
    cup = started(ada, field(count), **plan)
    state = play_out(cup)
    assert state.tournament.status == "finished"
    assert [len(it.tables) for it in state.rounds] == tables_by_round
    assert [name for name, place in podium(cup).items() if place == 1] == ["P00"]
    for table in state.rounds[0].tables:
        seated = Seat.objects.filter(match=table.match_id)
        assert [it.player for it in seated] == [it.player for it in table.entrants]


@pytest.mark.parametrize("game", games.names())
def test_the_largest_table_of_each_game_starts_without_those_who_stay_away(ada, wait, game):
    players = field(games.get(game).players[-1])
    cup = live(ada, players, game=game, format="series", rounds=1)
    come(cup, players[0])
    wait(seconds=90)
    assert points(cup) == {"P00": 1} | dict.fromkeys(map(str, players[1:]), 0)
    assert (status(cup), podium(cup)) == ("finished", {"P00": 1})
    assert not Match.objects.get().is_rated


@pytest.mark.parametrize("pace", ["live", "turn"])
def test_the_largest_table_of_all_starts_at_once_for_programs(ada, pace):
    game = max(map(games.get, games.names()), key=lambda it: it.players[-1])
    cup = started(ada, field(game.players[-1]), game=game.name, format="series", pace=pace)
    assert tables(cup)[0].status == "playing"


def test_one_who_stays_away_is_left_out_until_they_come_back_and_the_others_play(ada, wait):
    first, second, away = players = field(3)
    cup = live(ada, players, format="series")
    come(cup, first, second)
    wait(seconds=89)
    assert tables(cup)[0].status == "open"
    wait(seconds=1)
    assert (tables(cup)[0].status, presence(cup)["P02"]) == ("playing", "absent")
    assert any("You missed your match" in it.text for it in Notice.objects.filter(player=away))

    resign(cup, second)
    assert points(cup) == {"P00": 1, "P01": 0.5, "P02": 0}
    assert away not in [it.player for it in tables(cup)[0].entrants]
    entries.join(cup, away)
    come(cup, first, second)
    resign(cup, second)
    assert away in [it.player for it in tables(cup)[0].entrants]


def test_one_who_comes_back_while_their_missed_match_goes_on_stays_back(ada, wait):
    first, second, away = players = field(3)
    cup = live(ada, players, format="series")
    come(cup, first, second)
    wait(seconds=90)
    entries.join(cup, away)
    resign(cup, second)
    assert len(tables(cup)[0].entrants) == 3


def test_if_nobody_comes_nobody_wins(ada, wait):
    cup = live(ada, field(2), format="knockout")
    wait(seconds=90)
    assert (status(cup), points(cup), podium(cup)) == ("finished", {"P00": 0, "P01": 0}, {})


def test_by_turn_one_who_lets_their_first_turn_run_out_has_not_turned_up(ada, wait):
    cup = started(ada, field(2))
    late = str(Seat.objects.get(on_turn=True))
    wait(days=3)
    assert (points(cup)[late], presence(cup)[late], status(cup)) == (0, "absent", "finished")


def test_one_who_walks_away_mid_match_comes_last_and_is_left_out(ada, wait):
    first, second, gone = players = field(3)
    cup = started(ada, players, format="series")
    with changing(match_of(cup, gone)) as change:
        change.seat_of(gone).stand_in, change.seat_of(gone).last_move = "absent", 1
        turns.end(change, "played", [3 if it.player == gone else 1 for it in change.seats])
    queue.run_due()
    assert (points(cup)["P02"], presence(cup)["P02"]) == (0, "absent")
    assert {it.player for it in tables(cup)[0].entrants} == {first, second}


def test_a_block_keeps_two_apart_where_it_can_and_never_stops_a_table(ada):
    players = field(4)
    usual = tables(started(ada, players))[0].entrants
    blocks.block(usual[0].player, usual[1].player)
    pair = {it.player for it in usual}
    assert pair not in [
        {it.player for it in table.entrants} for table in tables(started(ada, players))
    ]

    cup = live(ada, list(pair))
    blocks.block(usual[1].player, usual[0].player)
    come(cup, *pair)
    assert tables(cup)[0].status == "playing"


def test_withdrawing_loses_a_match_that_is_calling_but_not_one_under_way(ada, ben, cy):
    cup = live(ada, [ada, ben, cy], format="series")
    come(cup, ada, ben)
    entries.withdraw(cup, cy)
    entries.withdraw(cup, ada)
    resign(cup, ben)
    assert points(cup) == {"Ada": 1, "Ben": 0.5, "Cy": 0}
    assert status(cup) == "finished"


def test_one_who_withdraws_between_the_draw_and_the_table_gets_no_seat(ada, ben):
    cup = organised(ada, [ada, ben])
    organising.start(cup, ada)
    rounds.advance(cup)
    entries.withdraw(cup, ben)
    queue.run_due()
    assert (points(cup), status(cup)) == ({"Ada": 1, "Ben": 0}, "finished")
    assert not Match.objects.exists()


def test_a_pairing_is_done_again_if_the_field_changed_meanwhile(ada, monkeypatch):
    players, pair = field(4), pairing.next_round
    leavers = [players[0]]

    def pair_while_one_leaves(draw):
        if leavers:
            entries.withdraw(cup, leavers.pop())
        return pair(draw)

    monkeypatch.setattr(pairing, "next_round", pair_while_one_leaves)
    cup = organised(ada, players)
    organising.start(cup, ada)
    queue.run_due()
    [round_] = states.load(cup).rounds
    assert (len(round_.tables), len(round_.byes)) == (1, 1)


def test_a_drawn_knock_out_match_is_played_again_while_other_tables_go_on(ada):
    cup = started(ada, field(4), format="knockout")
    drawn = tables(cup)[0]
    with changing(drawn.match_id) as change:
        rulings.declare(change, [1, 1])
    queue.run_due()
    [round_] = states.load(cup).rounds
    assert [it.status for it in round_.tables] == ["finished", "playing", "playing"]
    assert round_.tables[2].entrants == drawn.entrants[::-1]


@pytest.mark.parametrize("how", ["ban", "deletion"])
def test_it_goes_on_without_an_organiser_who_played_and_has_gone(ada, ben, cy, staff, how):
    cup, unstarted = live(ada, [ada, ben, cy], format="series"), organised(ada, [ben])
    pause(Decision(ada, "Tea"), cup)
    if how == "ban":
        address = f"/admin/accounts/player/{ada.pk}/act/ban/"
        cast.client_of(staff).post(address, {"reason": "Rude", "span": "ever"})
    else:
        delete_account(ada)
    come(cup, ben, cy)
    resign(cup, cy)
    assert {it.player for it in tables(cup)[0].entrants} == {ben, cy}
    assert (len(states.load(cup).rounds), status(unstarted)) == (2, "cancelled")


def test_a_round_waits_a_week_for_a_holiday(ada, wait):
    cup = started(ada, field(2))
    away = Seat.objects.get(on_turn=True).player
    away.away_until = timezone.now() + timedelta(days=30)
    away.save()
    match_players.refresh_matches(away)
    wait(hours=1)
    wait(days=6)
    assert tables(cup)[0].status == "playing"
    wait(days=1)
    assert (status(cup), points(cup)[str(away)], sum(points(cup).values())) == ("finished", 0, 1)
    assert not Match.objects.get().is_rated


def test_a_live_round_waits_a_quarter_of_an_hour_for_a_paused_match(ada, wait):
    cup = started(ada, field(2), pace="live", turn_seconds=600)

    def rule(ruling):
        with changing(tables(cup)[0].match_id) as change:
            ruling(change)
        wait(minutes=1)

    for ruling in (rulings.pause, rulings.resume, rulings.pause):
        rule(ruling)
    wait(minutes=14)
    assert status(cup) == "running"
    wait(minutes=1)
    assert (status(cup), points(cup)) == ("finished", {"P00": 0.5, "P01": 0.5})


def test_a_table_that_the_staff_abort_while_it_calls_scores_nothing(ada):
    cup = live(ada, field(2))
    with changing(tables(cup)[0].match_id) as change:
        rulings.abort(change)
    queue.run_due()
    assert (status(cup), points(cup)) == ("finished", {"P00": 0, "P01": 0})


@pytest.mark.parametrize(("days", "outcome"), [(6, (2, "running")), (7, (1, "cancelled"))])
def test_it_waits_a_week_for_a_game_that_was_uninstalled(ada, wait, monkeypatch, days, outcome):
    cup = started(ada, field(2), format="series")
    decide(tables(cup)[0].match_id)
    with monkeypatch.context() as patch:
        patch.setattr(games, "names", lambda: ["nou"])
        wait(hours=1)
        wait(days=days)
    wait(hours=1)
    assert (len(states.load(cup).rounds), status(cup)) == outcome


@pytest.mark.parametrize("begin", [started, live])
def test_a_game_that_fails_to_deal_holds_up_no_tournament(ada, wait, monkeypatch, begin):
    monkeypatch.setattr(games, "start", lambda *_, **__: 1 / 0)
    cup = begin(ada, field(2))
    wait(minutes=2)
    wait(minutes=15)
    assert (status(cup), points(cup)) == ("finished", {"P00": 0.5, "P01": 0.5})


def test_a_large_field_is_paired_in_another_process(ada, monkeypatch):
    monkeypatch.setattr(rounds, "LARGEST_SMALL_FIELD", 3)
    ran, run = [], rounds.processes.BACKGROUND.run
    monkeypatch.setattr(
        rounds.processes.BACKGROUND, "run", lambda *call: ran.append(call) or run(*call)
    )
    assert [it.status for it in tables(started(ada, field(4)))] == ["playing"] * 2
    assert len(ran) == 1


def test_a_tournament_is_read_in_five_queries(ada, django_assert_num_queries):
    cup = started(ada, field(5))
    play_round(cup)
    with django_assert_num_queries(5):
        state = states.load(cup)
        assert len([str(state.entrants[it.player]) for it in state.standings]) == 5

import html
import re
from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

import games
from lobby.boards.registry import presenter_of
from lobby.matches import rulings, seating
from lobby.matches.models import Move
from lobby.matches.opening import Plan, open_table
from lobby.matches.records import record_of
from lobby.matches.writing import changing
from lobby.replays.chart import chart_of
from lobby.replays.fields import site_record
from lobby.replays.timeline import Timeline
from tests import cast
from tests.lobby.replays import dealt


def page(client, match_id, **query):
    response = client.get(f"/matches/{match_id}/replay/", query)
    assert response.status_code == 200
    return html.unescape(response.text)


def shown_move(text):
    return int(re.search(r'id="stage"[^>]* data-version="(\d+)"', text)[1])


def table_at(record, number):
    return games.replay({**record, "moves": record["moves"][:number]})


@pytest.mark.parametrize("game", games.names())
def test_every_game_is_replayed_from_every_view_with_advice(client, ada, game):
    match_id = dealt.play(dealt.match(ada, game=game, bots=["casual"]))
    last = len(record_of(match_id)["moves"])
    for number in {*range(0, last, last // 4), last}:
        for view in ("0", "1", "all", "spectator"):
            text = page(client, match_id, move=number, view=view, advice="on")
            assert shown_move(text) == number
            assert text.count('id="hand-of-') == (2 if view == "all" else 0)
            assert (" data-ended" in text) == (number == last)


@pytest.mark.parametrize("game", games.names())
def test_any_point_of_a_timeline_is_the_table_after_that_many_moves(ada, game):
    record = record_of(dealt.play(dealt.match(ada, game=game, bots=["casual"])))
    whole = site_record(record)
    timeline = Timeline.of(site_record({**record, "moves": record["moves"][:7]}))
    timeline = timeline.extended(whole.moves[7:])
    assert timeline == Timeline.of(whole)
    for number in (0, 1, 49, 50, 51, 100, timeline.length):
        number = min(number, timeline.length)
        assert timeline.table_at(number).dump() == table_at(record, number).dump()
    for number in list(timeline.scores)[::10]:
        table = table_at(record, number)
        assert timeline.scores[number] == table.game.swing(table.typed_view(None))[1]


def test_a_chart_steps_at_each_change_and_scales_to_the_highest_figure():
    chart = chart_of({0: [2, 4], 1: [1, 4], 2: [1, 4], 4: [0, 3]}, at=1)
    assert chart.paths == [
        "M0 50.0H250.0V75.0H1000.0V100.0H1000",
        "M0 0.0H1000.0V25.0H1000",
    ]
    assert (chart.top, chart.cursor) == ("4", 250)


def test_a_player_starts_in_their_own_seat_and_a_visitor_with_all_cards_up(client, finished, ben):
    own = page(cast.client_of(ben), finished)
    assert f'data-link="?move=0&view={dealt.seat_of(finished, ben)}"' in own
    assert 'data-link="?move=0&view=all"' in page(client, finished)


def test_plain_links_step_and_keep_the_view_and_the_advice(client, finished):
    text = page(client, finished, move=3, view="1", advice="on")
    assert 'id="to-next" class="button quiet" href="?move=4&view=1&advice=on"' in text
    assert 'id="to-previous" class="button quiet" href="?move=2&view=1&advice=on"' in text


def test_a_move_past_the_end_shows_the_end_and_who_won(client, finished, record):
    text = page(client, finished, move=99999)
    assert shown_move(text) == len(record["moves"])
    assert f"<b>{record['names'][record['result'].index(1)]} won.</b>" in text


@pytest.mark.parametrize("move", ["-1", "two", "1.5", "9" * 5000, "\0"])
def test_a_move_that_is_no_number_is_refused(client, finished, move):
    response = client.get(f"/matches/{finished}/replay/", {"move": move})
    assert (response.status_code, "whole number" in response.text) == (400, True)


def test_the_experts_advice_is_waited_for_only_when_asked(client, ada):
    match_id = dealt.play(dealt.match(ada, game="nou", bots=["casual"]), 30, "random")
    record = record_of(dealt.play(match_id))
    choices = [
        number
        for number, made in enumerate(record["moves"][:12])
        if len(table_at(record, number).legal_moves(made["seat"])) > 1
    ]
    texts = []
    for number in choices:
        asked = {"move": number, "advice": "on"}
        assert "The expert is thinking" in page(client, match_id, **asked, wait="no")
        page(client, match_id, **asked)
        texts.append(page(client, match_id, **asked, wait="no"))
    assert all(re.search(r"The expert: <b>.*</b> \(\d+% to win\)", text) for text in texts)
    assert any(re.search(r"chose: .* \((\d+%|about as good)\)", text) for text in texts)


def test_a_move_that_the_log_passes_over_has_a_caption_of_its_own(client, ada):
    match_id = dealt.play(
        dealt.play(dealt.match(ada, game="catan", bots=["casual"]), 300, "random")
    )
    moves = record_of(match_id)["moves"]
    end = next(n for n, it in enumerate(moves, 1) if it["move"] == "end")
    discard = next(n for n, it in enumerate(moves, 1) if it["move"].startswith("discard"))
    assert re.search('id="prompt".* roll', page(client, match_id, move=end))
    assert re.search('id="prompt".* chose: Discard 1 ', page(client, match_id, move=discard))
    assert "made a move." in page(client, match_id, move=discard, view="spectator")


@pytest.mark.parametrize("view", ["all", "spectator"])
def test_no_caption_repeats_the_last_and_none_gives_a_discard_away(client, ada, view):
    match_id = dealt.play(
        dealt.play(dealt.match(ada, game="catan", bots=["casual"]), 300, "random")
    )
    moves = record_of(match_id)["moves"]
    twin = next(
        n for n, (a, b) in enumerate(pairwise(moves), 1) if a == b and "discard" in a["move"]
    )
    captions = [
        re.search('id="prompt".*', page(client, match_id, move=n, view=view))[0]
        for n in range(twin - 1, twin + 3)
    ]
    assert all(one != other for one, other in pairwise(captions))
    assert any("times in a row" in it for it in captions)
    assert (moves[twin]["move"].split()[-1] in captions[1]) == (view == "all")


def test_a_game_that_cannot_imagine_has_the_strong_bots_advice(
    client, finished, record, monkeypatch
):
    monkeypatch.setattr(type(games.get("whot")), "can_imagine", False)
    differed = 0
    for number, made in enumerate(record["moves"]):
        table, seat = table_at(record, number), made["seat"]
        view = table.typed_view(seat)
        best = games.bot("whot", "strong", number).choose(view, table.legal_moves(seat))
        text = page(client, finished, move=number, view=seat, advice="on")
        assert f"<b>{presenter_of('whot').describe_move(view, best)}</b>" in text
        assert ("chose: " in text) == (best != made["move"])
        differed += best != made["move"]
    assert differed


def test_a_resignation_is_replayed_with_advice(client, ada, ben):
    match_id = dealt.match(ada, ben)
    with changing(match_id) as change:
        rulings.forfeit(change, change.seats[0])
    assert "chose: Forfeit" in page(client, match_id, advice="on")
    assert "<small>By the staff's decision" in page(client, match_id, move=1)


def test_a_table_that_has_not_started_has_no_replay(client, ada):
    match_id = open_table(ada, Plan(game="whot", players=2)).id
    assert client.get(f"/matches/{match_id}/replay/").status_code == 404
    seating.leave(match_id, ada)
    assert client.get(f"/matches/{match_id}/replay/").status_code == 404


def test_a_log_that_cannot_be_replayed_does_not_give_its_move_away(client, ada, ben):
    match_id = dealt.play(dealt.match(ada, ben), 2)
    Move.objects.filter(number=2).update(text="play secret 3")
    response = client.get(f"/matches/{match_id}/replay/")
    assert (response.status_code, "secret 3" in response.text) == (503, False)


def test_a_step_reads_the_match_with_two_queries_cold_and_one_warm(client, finished):
    for count in (2, 1):
        with CaptureQueriesContext(connection) as queries:
            client.get(f"/matches/{finished}/replay/?move=5", headers={"HX-Request": "true"})
        assert sum("matches_" in query["sql"] for query in queries) == count


def test_the_ending_leads_to_the_replay(finished, ada):
    text = cast.client_of(ada).get(f"/matches/{finished}/").text
    assert f'id="to-replay" class="button" href="/matches/{finished}/replay/"' in text

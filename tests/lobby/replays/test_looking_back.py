"""While a match runs, no address gives anybody more than they could see at the table."""

import re
from unittest import mock

import pytest

import games
from games.core.chance import Chance
from lobby.matches import rulings, states
from lobby.matches.starting import seed_of
from lobby.matches.writing import changing
from lobby.replays import timeline_cache
from lobby.replays.timeline import Timeline
from tests import cast
from tests.lobby.replays import dealt

VIEWS = ["", "0", "1", "2", "all", " ALL ", "spectator", "-1", "00", "None", ["0", "1", "all"]]


def step(client, match_id, **query):
    url = f"/matches/{match_id}/replay/"
    response = client.get(url, query, headers={"HX-Request": "true"})
    assert response.status_code == 200
    return "".join(response.json().values())


def with_secrets_changed(viewer):
    """Has the replay find other hidden cards, and events with nothing that the viewer missed."""
    played = Timeline.played

    def table_at(timeline, number):
        table = games.restore(real_table_at(timeline, number).dump())
        table.game.scramble(table.state, viewer, Chance.from_seed(number))
        return table

    def played_as_seen(timeline, after, up_to):
        with mock.patch.object(Timeline, "table_at", real_table_at):
            stretch = list(played(timeline, after, up_to))
        for number, move, it in stretch:
            events = [seen for event in it.events if (seen := event.seen_by(viewer))]
            yield number, move, games.Played(it.seat, it.move if it.seat == viewer else "", events)

    real_table_at = Timeline.table_at
    return mock.patch.multiple(Timeline, table_at=table_at, played=played_as_seen)


@pytest.mark.parametrize("game", games.names())
@pytest.mark.parametrize("opponent", ["person", "bot"])
def test_nothing_shown_depends_on_a_secret(client, ada, ben, game, opponent):
    people, bots = ([ada, ben], []) if opponent == "person" else ([ada], ["casual"])
    match_id = dealt.play(dealt.match(*people, game=game, bots=bots), 400, "random")
    if states.load(match_id).is_over:
        moves = states.load(match_id).version - 3
        match_id = dealt.play(dealt.match(*people, game=game, bots=bots), moves, "random")
    last = states.load(match_id).version
    for visitor, seat in (cast.client_of(ada), dealt.seat_of(match_id, ada)), (client, None):
        for number in (0, 1, last // 2, last - 1, last):
            for view in ("0", "1", "all"):
                asked = {"move": number, "view": view, "advice": "on"}
                real = step(visitor, match_id, **asked)
                with with_secrets_changed(seat):
                    assert step(visitor, match_id, **asked) == real


def test_that_check_notices_a_view_that_does_show_secrets(client, finished):
    real = step(client, finished, move=8, view="all")
    with with_secrets_changed(None):
        assert step(client, finished, move=8, view="all") != real


@pytest.mark.parametrize("is_paused", [False, True])
def test_every_view_that_is_asked_for_gives_ones_own(client, ada, ben, cy, staff, is_paused):
    match_id = dealt.play(dealt.match(ada, ben, cy), 9)
    if is_paused:
        with changing(match_id) as change:
            rulings.pause(change)
    player, spectators = cast.client_of(ada), step(client, match_id)
    own = step(player, match_id)
    assert own != spectators
    for view in VIEWS:
        asked = {"view": view, "advice": "on", "move": 500}
        assert step(player, match_id, **asked) == (spectators if view == "spectator" else own)
        assert step(client, match_id, **asked) == spectators
        assert step(cast.client_of(staff), match_id, **asked) == spectators


def test_the_whole_page_has_no_seed_and_offers_no_other_view(ada, ben):
    match_id = dealt.play(dealt.match(ada, ben), 5)
    text = cast.client_of(ada).get(f"/matches/{match_id}/replay/?view=all").text
    match, seats = states.read(match_id)
    assert re.findall(r'data-view="(\w+)"', text) == [
        str(dealt.seat_of(match_id, ada)),
        "spectator",
    ]
    for secret in (match.secret, seed_of(match, seats), "Ben word"):
        assert secret not in text


@pytest.mark.parametrize("page", ["record", "proof"])
def test_the_record_and_its_proof_are_kept_until_the_end(ada, ben, page):
    match_id = dealt.play(dealt.match(ada, ben), 5)
    assert cast.client_of(ada).get(f"/matches/{match_id}/{page}/").status_code == 403


def test_advice_in_a_running_match_is_only_for_ones_own_moves_against_bots(client, ada, ben):
    def advised(visitor, match_id):
        pages = [step(visitor, match_id, move=number, advice="on") for number in range(6)]
        return [
            n for n, it in enumerate(pages) if re.search("The (strong bot|expert):|only move:", it)
        ]

    against_bot = dealt.play(dealt.match(ada, bots=["casual"]), 6)
    own = states.read(against_bot)[0].moves.filter(seat=dealt.seat_of(against_bot, ada))
    assert advised(cast.client_of(ada), against_bot) == [move.number - 1 for move in own] != []
    assert advised(client, against_bot) == []
    assert advised(cast.client_of(ada), dealt.play(dealt.match(ada, ben, bots=["casual"]), 6)) == []


def test_looking_back_keeps_up_with_the_match(client, ada, ben):
    match_id = dealt.play(dealt.match(ada, ben), 3)
    assert 'data-version="3" data-last="3"' in step(client, match_id)
    caught_up = step(client, dealt.play(match_id, 4))
    assert 'data-version="7" data-last="7"' in caught_up
    timeline_cache.clear()
    assert step(client, match_id) == caught_up

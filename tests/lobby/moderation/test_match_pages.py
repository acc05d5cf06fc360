from datetime import UTC, datetime

import pytest

from lobby.matches import states
from lobby.matches.models import Match, Move
from tests import cast
from tests.lobby.moderation.acting import match_page, on_match
from tests.lobby.queries import count_queries

LIST = "/admin/matches/match/"


def found(client, **query):
    return {match.pk for match in client.get(LIST, query).context["cl"].result_list}


def test_matches_are_found_by_game_status_player_and_date(desk, match_id, ada, cy):
    other = cast.match(cy, ada, game="nou")
    on_match(desk, other, "pause")
    Match.objects.filter(pk=other).update(opened_at=datetime(2020, 5, 17, 23, tzinfo=UTC))

    assert found(desk, game="", status="", player="", q="") == {match_id, other}
    assert found(desk, game="whot") == found(desk, player=" bEN ") == {match_id}
    assert found(desk, status="paused") == found(desk, q=other[:8]) == {other}
    assert found(desk, **{"from": "2020-05-17", "to": "2020-05-17"}) == {other}
    assert found(desk, **{"from": "2020-05-18"}) == found(desk, q="Ben") == {match_id}
    assert found(desk, to="yesterday") == found(desk, player="No\0body") == set()


def test_the_list_takes_the_same_queries_however_long_it_is(desk, match_id, ada, cy):
    before = count_queries(desk, LIST)
    for _ in range(3):
        cast.match(ada, cy, "casual")
    assert count_queries(desk, LIST) == before


def test_a_page_shows_the_seats_and_each_move_with_its_time(desk, match_id, ada):
    cast.move(match_id, ada, "circle 3")
    page = match_page(desk, match_id).text
    assert "Ben" in page
    assert "Ada play" in page
    assert f"{Move.objects.get().made_at:%H:%M:%S}" in page


@pytest.mark.parametrize(
    "lookup", ["secret__startswith", "snapshot__contains", "seats__word", "moves__text"]
)
def test_the_list_cannot_be_filtered_by_a_secret(staff, match_id, lookup):
    assert cast.client_of(staff).get(LIST, {lookup: "a"}).status_code == 400


@pytest.mark.parametrize("page", ["change/", "delete/", "history/"])
def test_not_even_a_superuser_can_edit_or_delete_a_match(staff, match_id, page):
    answer = cast.client_of(staff).post(f"{LIST}{match_id}/{page}", {"status": "x", "post": "yes"})
    assert answer.status_code in (404, 405)
    assert states.load(match_id).status == "playing"


@pytest.mark.parametrize("match_id", ["nothing", "a%00b"])
def test_an_unknown_match_is_not_found(desk, match_id):
    assert match_page(desk, match_id).status_code == 404

import pytest

from lobby.accounts.guests import new_guest
from lobby.profiles import history
from lobby.profiles.reliability import Reliability, reliability_of
from tests import cast
from tests.lobby.queries import count_queries
from tests.lobby.ratings.results import beat, void, walk_away


def listed(client, address):
    return [row.match.pk for row, _ in client.get(address).context["history"].entries]


def test_a_profile_in_any_letter_case_shows_ratings_a_chart_and_changes(client, ada, ben):
    beat(ada, ben)
    text = client.get("/players/aDA/").text
    assert all(part in text for part in ("1579?", "From 1500 to 1579 in 1 match", "+79", "Won"))


@pytest.mark.parametrize("name", ["Nobody", "A%00da", "x" * 500])
def test_an_unknown_name_has_no_profile(client, ada, name):
    assert client.get(f"/players/{name}/").status_code == 404


def test_a_guest_has_no_profile(client):
    assert client.get(f"/players/{new_guest().username}/").status_code == 404


def test_a_player_is_found_by_a_name_as_people_type_it(client, ada):
    assert client.get("/players/", {"name": " @ada "}).url == "/players/Ada/"
    assert "No player has that name." in client.get("/players/?name=Zed", follow=True).text


def test_a_private_match_is_listed_only_for_those_who_sat_in_it(client, ada, ben, cy):
    public, private = beat(ada, ben), beat(ada, ben, is_private=True)
    for outsider in (client, cast.client_of(cy)):
        assert listed(outsider, "/players/Ada/") == [public]
        assert private not in outsider.get("/players/Ada/").text
    for insider in (ada, ben):
        assert listed(cast.client_of(insider), "/players/Ada/") == [private, public]


def test_history_is_paged_with_running_matches_first(client, ada, ben, monkeypatch):
    monkeypatch.setattr(history, "MATCHES_A_PAGE", 2)
    running, older, newer = cast.match(ada, ben, game="nou"), beat(ada, ben), beat(ben, ada)
    assert listed(client, "/players/Ada/") == [running, newer]
    assert listed(client, "/players/Ada/?page=2") == [older]
    assert listed(client, "/players/Ada/?page=" + "9" * 30) == [older]
    assert listed(client, "/players/Ada/?game=whot&page=x") == [newer, older]


def test_a_longer_history_takes_no_more_queries(ada, ben, cy):
    client = cast.client_of(cy)
    beat(ada, ben)
    few = count_queries(client, "/players/Ada/")
    for _ in range(4):
        beat(ada, cy)
    assert count_queries(client, "/players/Ada/") == few


def test_names_at_the_table_link_to_profiles(client, ada, ben):
    assert 'href="/players/Ben/?game=whot"' in client.get(f"/matches/{cast.match(ada, ben)}/").text


def test_resigning_counts_as_finishing_and_walking_away_does_not(ada, ben, wait):
    beat(ada, ben)
    cast.move(cast.match(ada, ben), ada, "forfeit")
    cast.match(ada, ben, pace="live", timeout_forfeits=True)
    wait(minutes=10)
    deserted = cast.match(ada, ben)
    walk_away(deserted, ada)
    cast.move(deserted, ben, "forfeit")
    assert (reliability_of(ada), reliability_of(ben)) == (Reliability(2, 4), Reliability(4, 4))


def test_reliability_ignores_matches_that_are_running_voided_or_against_bots(ada, ben):
    cast.match(ada, ben)
    void(beat(ada, ben))
    walk_away(cast.match(ada, "casual"), ada)
    assert reliability_of(ada) is None

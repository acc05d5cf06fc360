from lobby.matches import states
from lobby.matches.starting import seed_of
from lobby.moderation import reports
from lobby.moderation.models import About, Complaint
from lobby.profiles.keepers import keepers
from lobby.profiles.views import DOWNLOADS_AN_HOUR
from tests import cast
from tests.lobby.ratings.results import beat


def test_the_download_has_the_account_its_matches_and_every_apps_share(ada, ben):
    match_id = beat(ada, ben)
    response = cast.client_of(ada).get("/accounts/data/")
    data = response.json()
    assert response["Content-Disposition"] == 'attachment; filename="tabletop-Ada.json"'
    assert data["account"]["name"] == "Ada"
    assert [(it["id"], it["place"]) for it in data["matches"]] == [(match_id, 1)]
    assert data["ratings"]["rating_changes"] == [{"match": match_id, "before": 1500, "after": 1579}]
    assert {"holidays", "notes", "matchmaking"} <= keepers().keys() <= data.keys()


def test_the_download_has_no_secret_no_card_and_nobody_elses_address(ada):
    ben = cast.player("Ben", email="ben@example.org")
    match, seats = states.read(cast.match(ada, ben, position=cast.SHORT_GAME))
    client = cast.client_of(ada)
    text = client.get("/accounts/data/").text
    assert match.pk in text
    secrets = (match.secret, seed_of(match, seats), ada.password, client.session.session_key)
    assert [it for it in (*secrets, ben.email, "star 5", *cast.MARKET) if it in text] == []


def test_the_download_spells_a_right_to_left_name_as_it_was_typed(ada):
    other = cast.player("ليلى")
    beat(ada, other)
    reports.file(ada, reports.Target(About.PLAYER, other), Complaint.SPAM)
    data = cast.client_of(ada).get("/accounts/data/").json()
    assert {it["name"] for it in data["matches"][0]["players"]} == {"Ada", "ليلى"}
    assert [it["about"] for it in data["moderation"]["reports"]] == ["ليلى"]


def test_downloads_need_an_account_and_are_limited(client, ada, wait):
    assert client.get("/accounts/data/").url.startswith("/accounts/login/")
    client.force_login(ada)
    statuses = [client.get("/accounts/data/").status_code for _ in range(DOWNLOADS_AN_HOUR + 1)]
    assert statuses == [200] * DOWNLOADS_AN_HOUR + [429]

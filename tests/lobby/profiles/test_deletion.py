import pytest
from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError

import games
from lobby.accounts.models import Letter, Player
from lobby.holidays import away, personal_data
from lobby.live import broadcast
from lobby.matches import frames, rulings, seating
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from lobby.matches.records import record_of
from lobby.matchmaking import challenges, seeking
from lobby.matchmaking.models import Challenge, Seek
from lobby.profiles.deletion import delete_account
from tests import cast
from tests.lobby.ratings.results import beat, points_of, rule, void


def ask_to_delete(client, password=cast.PASSWORD):
    return client.post("/accounts/delete/", {"password": password})


def test_a_wrong_password_deletes_nothing(ada):
    assert "Incorrect password" in ask_to_delete(cast.client_of(ada), "a guess").text
    assert Player.objects.get(username="Ada").is_active


def test_deleting_leaves_nothing_personal_and_frees_the_name(ben):
    ada = cast.player("Ada", email="ada@example.org", is_staff=True)
    EmailAddress.objects.create(user=ada, email=ada.email, primary=True)
    Letter.objects.create(to=ada.email, subject="Hello", text="Ada")
    away.begin(ada, 3)
    seeking.ask(ada, "whot", "turn")
    challenges.issue(ada, ben, Plan(game="whot", players=2))
    assert ask_to_delete(cast.client_of(ada)).url == "/"
    ada.refresh_from_db()
    assert (ada.username, ada.email) == (f"deleted-{ada.pk}", "")
    assert not any([ada.is_active, ada.is_staff, ada.has_usable_password(), ada.away_until])
    assert [it for it in (EmailAddress, Letter, Seek, Challenge) if it.objects.exists()] == []
    assert not ada.holidays.exists()
    assert cast.player("Ada").pk != ada.pk


def test_nobody_can_choose_the_name_of_a_deleted_account(ada):
    delete_account(ada)
    with pytest.raises(ValidationError, match="kept for the site"):
        Player._meta.get_field("username").run_validators(ada.username)


def test_deleting_ends_every_session_and_socket(ada, monkeypatch):
    closed = []
    monkeypatch.setattr(broadcast, "close_sockets", closed.append)
    phone = cast.client_of(ada)
    delete_account(ada)
    assert closed == [ada.pk]
    assert phone.get("/accounts/").status_code == 302


def test_the_others_matches_and_ratings_stay_whole(client, ada, ben):
    match_id = beat(ada, ben)
    delete_account(ada)
    record = record_of(match_id)
    assert record["names"] == [ada.username, "Ben"]
    assert len(record["moves"]) == 3
    assert points_of(ben) == [1421]
    assert not ada.ratings.exists()
    for page in (f"/matches/{match_id}/", "/players/Ben/"):
        text = client.get(page).text
        assert ada.username in text
        assert "Ada" not in text
        assert f"/players/{ada.username}/" not in text
    assert client.get(f"/players/{ada.username}/").status_code == 404
    void(match_id)
    assert points_of(ben) == [1500]


def test_deleting_leaves_open_tables_and_resigns_running_matches(ada, ben):
    alone = open_table(ada, Plan(game="whot", players=3)).id
    shared = open_table(ada, Plan(game="whot", players=3)).id
    seating.join(shared, ben)
    running = cast.match(ada, ben)
    delete_account(ada)
    assert not Match.objects.filter(pk=alone).exists()
    assert frames.load(shared).host_id == ben.pk
    assert frames.load(running).result == [2, 1]
    assert points_of(ben) == [1579]


def test_a_match_that_goes_on_without_them_brings_no_rating_back(ada, ben, cy):
    match_id = cast.match(ada, ben, cy)
    delete_account(ada)
    cast.move(match_id, cy, "forfeit")
    assert points_of(ben, cy) == [1612, 1388]
    assert not ada.ratings.exists()


def test_a_bot_takes_the_seat_where_a_match_is_paused_or_its_engine_fails(ada, ben, monkeypatch):
    paused, broken = cast.match(ada, ben), cast.match(ada, ben)
    rule(paused, rulings.pause)
    monkeypatch.setattr(games, "restore_json", lambda data: 1 / 0)
    delete_account(ada)
    for frame in map(frames.load, (paused, broken)):
        assert (frame.status, frame.chair_of(ada.pk).stand_in) == ("paused", "staff")


def test_a_challenger_hears_that_a_deleted_account_will_not_come(ada, ben):
    challenge = challenges.issue(ben, ada, Plan(game="whot", players=2))
    delete_account(ada)
    assert frames.load(challenge.pk).status == "aborted"


def test_a_deletion_that_is_cut_short_is_finished_later(ada, ben, wait, monkeypatch):
    beat(ada, ben)
    away.begin(ada, 3)
    with monkeypatch.context() as patch:
        patch.setattr(personal_data, "erase", lambda player: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            delete_account(ada)
    assert not Player.objects.get(pk=ada.pk).is_active
    assert ada.holidays.exists()
    wait(minutes=2)
    assert not ada.holidays.exists()

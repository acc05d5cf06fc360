from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import connection
from django.urls import reverse

import games
from lobby.accounts.models import Player, QueuedEmail
from lobby.chat.models import Line
from lobby.holidays import away, personal_data
from lobby.live import broadcast
from lobby.matches import rulings, seating, states
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from lobby.matches.records import record_of
from lobby.matches.rematch import ask_for_rematch
from lobby.matchmaking import challenges, seeking
from lobby.matchmaking.models import Challenge, Seek
from lobby.moderation import identity, refereeing, reports, settling
from lobby.moderation.audit import Decision
from lobby.moderation.models import About
from lobby.notifications.models import Kind, Notice
from lobby.notifications.notices import notify
from lobby.profiles.deletion import delete_account
from lobby.refusals import Conflict, Forbidden
from tests import cast
from tests.lobby.moderation.acting import told
from tests.lobby.ratings.results import beat, points_of, rate, rule, void


def ask_to_delete(client, password=cast.PASSWORD):
    return client.post("/accounts/delete/", {"password": password})


def test_a_wrong_password_deletes_nothing(ada):
    assert "Incorrect password" in ask_to_delete(cast.client_of(ada), "a guess").text
    assert Player.objects.get(username="Ada").is_active


def test_deleting_leaves_nothing_personal_and_frees_the_name(ben):
    ada = cast.player("Ada", email="ada@example.org", is_staff=True)
    EmailAddress.objects.create(user=ada, email=ada.email, primary=True)
    QueuedEmail.objects.create(to=ada.email, subject="Hello", text="Ada")
    away.begin(ada, 3)
    seeking.ask(ada, "whot", "turn")
    challenges.issue(ada, ben, Plan(game="whot", players=2))
    assert ask_to_delete(cast.client_of(ada)).url == "/"
    ada.refresh_from_db()
    assert (ada.username, ada.email) == (f"deleted-{ada.pk}", "")
    assert not any([ada.is_active, ada.is_staff, ada.has_usable_password(), ada.away_until])
    assert [it for it in (EmailAddress, QueuedEmail, Seek, Challenge) if it.objects.exists()] == []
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
    assert "1579" not in client.get(reverse("rating_changes", args=[match_id])).text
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
    assert states.load(shared).host_id == ben.pk
    assert states.load(running).result == [2, 1]
    assert points_of(ben) == [1579]


@pytest.mark.parametrize("size", [2, 3])
def test_deleting_gives_opponents_just_what_resigning_would(size):
    gains = []
    for deletes in (True, False):
        winner, leaver, *rest = [cast.player(f"P{len(gains)}{n}") for n in range(size)]
        rate(leaver, 2000)
        match_id = cast.match(winner, leaver, *rest)
        if deletes:
            delete_account(leaver)
        for other in rest if deletes else [leaver, *rest]:
            cast.move(match_id, other, "forfeit")
        gains += points_of(winner)
    assert gains[0] == gains[1] > 1620


def test_deleting_resigns_a_paused_match(ada, ben):
    match_id = cast.match(ada, ben)
    rule(match_id, rulings.pause)
    delete_account(ada)
    assert states.load(match_id).result == [2, 1]
    assert points_of(ben) == [1579]


def test_an_upgrade_takes_deleted_accounts_out_of_the_seats_that_they_kept(ada, ben, wait):
    paused, table = cast.match(ada, ben), open_table(ben, Plan(game="whot", players=3)).id
    seating.join(table, ada)
    rule(paused, rulings.pause)
    rule(paused, lambda change: rulings.give_seat_to_bot(change, change.find_seat(ada)))
    Player.objects.filter(pk=ada.pk).update(username=f"deleted-{ada.pk}", is_active=False)

    import_module("lobby.work.migrations.0006_unseat_deleted_accounts").finish_deletions(apps, None)
    wait(seconds=1)

    assert states.load(paused).result == [2, 1]
    assert [chair.name for chair in states.load(table).chairs] == ["Ben"]


def test_a_paused_match_that_has_players_enough_stays_paused(ada, ben, cy):
    match_id = cast.match(ada, ben, cy)
    rule(match_id, rulings.pause)
    delete_account(ada)
    match_state = states.load(match_id)
    assert (match_state.status, match_state.chair_of(ada.pk).reason) == ("paused", "resigned")


def test_a_bot_takes_the_seat_where_the_engine_fails(ada, ben, monkeypatch):
    paused, broken = cast.match(ada, ben), cast.match(ada, ben)
    rule(paused, rulings.pause)
    monkeypatch.setattr(games, "restore_json", lambda data: 1 / 0)
    delete_account(ada)
    for match_state in map(states.load, (paused, broken)):
        assert (match_state.status, match_state.chair_of(ada.pk).stand_in) == ("paused", "staff")


def test_a_request_under_way_takes_no_seat_for_a_deleted_account(ada, ben):
    table = open_table(ben, Plan(game="whot", players=3)).id
    as_the_request_loaded_her = Player.objects.get(pk=ada.pk)
    delete_account(ada)
    with pytest.raises(Forbidden, match="closed"):
        seating.join(table, as_the_request_loaded_her)
    assert [chair.name for chair in states.load(table).chairs] == ["Ben"]


def test_what_a_request_under_way_stores_is_erased_soon_after(ada, ben, wait):
    match_id = beat(ada, ben)
    delete_account(ada)
    Line.objects.create(match_id=match_id, room="table", author=ada, text="Goodbye")
    wait(minutes=2)
    assert not Line.objects.exists()


def tables_holding(word):
    with connection.cursor() as cursor:
        found = set()
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            if word in repr(cursor.fetchall()):
                found.add(table)
        return found


def test_the_name_stays_only_in_the_staffs_evidence(ben, cy, staff, wait):
    zed, dee = cast.player("Zedekiah"), cast.player("Dee")
    desk, decision = cast.client_of(staff), Decision(staff, "Rude")
    desk.post(f"/admin/accounts/player/{zed.pk}/change/", {"is_bot": "on", "reason": "A program"})
    ask_for_rematch(beat(zed, ben), zed, None, "")
    ruled = states.load(cast.match(zed, ben))
    refereeing.declare(decision, ruled.id, {chair.id: 1 for chair in ruled.chairs})
    cast.match(zed, ben, pace="turn")
    challenges.decline(challenges.issue(cy, zed, Plan(game="whot", players=2)).pk, zed)
    settling.dismiss(decision, reports.file(dee, reports.Target(About.PLAYER, zed), "spam"))
    wait(minutes=2)
    assert {it.player for it in Notice.objects.all() if "Zedekiah" in it.text} >= {ben, cy, dee}
    assert "django_admin_log" in tables_holding("Zedekiah")
    delete_account(zed)
    wait(seconds=1)
    assert tables_holding("Zedekiah") == {"moderation_auditentry", "moderation_report"}
    assert f"You lost Whot with {zed}." in [it.text for it in Notice.objects.filter(player=ben)]


def test_other_names_and_strangers_notices_are_left_alone(ada, ben, cy):
    beat(ada, ben)
    notify(ben, Kind.STAFF, "Adam, Ada.B, Ada-2 and xAda beat Ada.")
    notify(cy, Kind.STAFF, "Ada is also a language.")
    delete_account(ada)
    assert told(ben) == [f"Adam, Ada.B, Ada-2 and xAda beat {ada.username}."]
    assert told(cy) == ["Ada is also a language."]


def test_a_name_that_the_staff_took_away_goes_from_notices_too(ada, ben, staff):
    beat(ada, ben)
    identity.rename(Decision(staff, "Rude"), ada, "Kind")
    assert Notice.objects.get(player=ben, kind=Kind.MATCH_ENDED).text == "You lost Whot with Kind."


def test_the_only_operator_must_appoint_another_first(staff, ada):
    client = cast.client_of(staff)
    assert "only operator" in client.get("/accounts/delete/").text
    assert ask_to_delete(client).status_code == 409
    assert Player.objects.get(pk=staff.pk).is_active
    Player.objects.filter(pk=ada.pk).update(is_superuser=True)
    assert ask_to_delete(client).url == "/"


def test_of_two_operators_who_leave_at_once_one_stays(staff):
    other = cast.player("Other", is_superuser=True)
    delete_account(staff, keeps_an_operator=True)
    with pytest.raises(Conflict, match="only operator"):
        delete_account(other, keeps_an_operator=True)


def test_a_challenger_hears_that_a_deleted_account_will_not_come(ada, ben):
    challenge = challenges.issue(ben, ada, Plan(game="whot", players=2))
    delete_account(ada)
    assert states.load(challenge.pk).status == "aborted"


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
    assert not any("Ada" in notice.text for notice in Notice.objects.all())

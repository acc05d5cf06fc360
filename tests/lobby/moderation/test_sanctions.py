import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from lobby.access import personal_data
from lobby.access.models import Penalty
from lobby.accounts.models import Player
from lobby.api import tokens
from lobby.matches import states
from lobby.matches.models import Move
from lobby.matches.opening import Plan, open_table
from lobby.moderation import sanctions
from lobby.moderation.audit import Decision
from lobby.moderation.models import AuditEntry
from lobby.moderation.stuck import stuck_matches
from tests import cast
from tests.lobby.moderation.acting import (
    REASON,
    as_guest,
    is_muted,
    on_match,
    on_player,
    seat,
    sign_in,
    sign_up,
    told,
    trail,
)


def is_signed_in(client):
    return client.get("/accounts/").status_code == 200


def is_active(player):
    return Player.objects.get(pk=player.pk).is_active


def test_a_warning_is_told_and_takes_nothing_away(desk, ben):
    on_player(desk, ben, "warn", span="week")
    assert told(ben) == [f"A moderator has warned you. Reason: {REASON}"]
    assert (is_muted(ben), is_active(ben), trail()) == (False, True, ["Warned"])


def test_a_timed_mute_lifts_by_itself(wait, desk, ben):
    on_player(desk, ben, "mute", span="hour")
    wait(minutes=59)
    assert is_muted(ben)
    wait(minutes=1)
    assert not is_muted(ben)
    assert told(ben)[-1] == "Your mute has ended."
    assert AuditEntry.objects.get(actor=None).action == "Lifted a mute"


def test_a_short_ban_does_not_cut_a_longer_one_short(wait, desk, ben):
    on_player(desk, ben, "ban", span="week")
    on_player(desk, ben, "ban", span="hour")
    wait(days=6)
    assert not is_active(ben)
    wait(days=1)
    assert is_active(ben)


def test_a_lifted_ban_does_not_end_a_later_one_when_its_time_comes(wait, desk, ben):
    on_player(desk, ben, "ban", span="hour")
    on_player(desk, ben, "lift-ban")
    on_player(desk, ben, "ban", span="ever")
    wait(days=400)
    assert (is_active(ben), trail()) == (False, ["Banned", "Lifted a ban", "Banned"])


def test_a_ban_ends_sessions_for_good_and_only_that_players(desk, ada, ben):
    adas, bens = cast.client_of(ada), cast.client_of(ben)
    on_player(desk, ben, "ban", span="day")
    on_player(desk, ben, "lift-ban")
    assert (is_signed_in(adas), is_signed_in(bens)) == (True, False)
    assert sign_in("Ben").status_code == 302


def test_a_ban_ends_tokens_for_good_and_only_that_players(desk, client, ada, ben):
    bearers = [{"Authorization": f"Bearer {tokens.make(who, 'Mine')}"} for who in (ada, ben)]
    on_player(desk, ben, "ban", span="day")
    on_player(desk, ben, "lift-ban")
    assert [client.get("/api/v1/me", headers=it).status_code for it in bearers] == [200, 401]


def test_a_banned_account_with_no_password_can_be_renamed(desk):
    program = Player.objects.create_user("Rude")
    on_player(desk, program, "ban", span="day")
    on_player(desk, program, "rename", new_name="Robo")
    assert Player.objects.get(pk=program.pk).username == "Robo"


def test_only_the_right_password_shows_why_and_until_when(time_machine, desk, ben):
    time_machine.move_to("2020-03-01 12:00 +0000", tick=False)
    on_player(desk, ben, "ban", span="week")
    answer = sign_in("ben")
    assert answer.status_code == 403
    assert "until 8 March 2020, 12:00 UTC" in answer.text
    assert REASON in answer.text
    assert REASON not in sign_in("ben", "a wrong guess").text


def test_a_ban_gives_seats_to_bots_and_the_match_goes_on(wait, desk, match_id, ada, ben):
    on_player(desk, ben, "ban", span="ever")
    cast.move(match_id, ada, "circle 3")
    wait(seconds=1)
    assert Move.objects.get(number=2).made_by == "stand-in"
    assert told(ada) == ["A moderator gave Ben's seat to a bot."]
    assert on_match(desk, match_id, "seat-back", seat=seat(match_id, ben).pk).status_code == 409


def test_a_match_against_bots_waits_for_the_end_of_a_ban(wait, desk, client, ben):
    match_id = cast.match(ben, "casual", position=cast.SHORT_GAME, pace="live")
    on_player(desk, ben, "ban", span="hour")
    wait(minutes=59)
    assert "waits until one of its players is back" in client.get(f"/matches/{match_id}/").text
    assert not stuck_matches()
    wait(minutes=1)
    assert (states.load(match_id).version, seat(match_id, ben).timeouts_in_a_row) == (0, 0)
    cast.move(match_id, ben, "circle 3")
    wait(seconds=5)
    assert states.load(match_id).version == 2


def test_a_match_goes_on_when_the_first_of_its_banned_players_is_back(
    wait, desk, match_id, ada, ben
):
    on_player(desk, ben, "ban", span="hour")
    on_player(desk, ada, "ban", span="day")
    wait(minutes=59)
    assert states.load(match_id).version == 0
    wait(minutes=1)
    assert states.load(match_id).version > 0


def test_a_match_waits_no_longer_once_the_ban_is_for_good(desk, ben):
    match_id = cast.match(ben, "casual")
    on_player(desk, ben, "ban", span="hour")
    assert states.load(match_id).status == "playing"
    on_player(desk, ben, "ban", span="ever")
    assert seat(match_id, ben).reason == "called-off"


def test_a_ban_empties_waiting_seats_and_deletes_no_match(desk, ada, ben):
    against_bot = cast.match(ben, "casual")
    alone = open_table(ben, Plan(game="whot", players=2)).id
    waiting = open_table(ada, Plan(game="whot", players=3)).id
    cast.client_of(ben).post(f"/matches/{waiting}/join/")
    on_player(desk, ben, "ban", span="ever")
    assert [chair.name for chair in states.load(waiting).chairs] == ["Ada"]
    assert states.load(against_bot).status == states.load(alone).status == "aborted"


def test_lifting_a_ban_returns_only_the_seats_that_it_took(desk, match_id, ben, cy):
    taken_before = cast.match(cy, ben)
    on_match(desk, taken_before, "seat-to-bot", seat=seat(taken_before, ben).pk)
    on_player(desk, ben, "ban", span="ever")
    on_player(desk, ben, "lift-ban")
    assert (seat(match_id, ben).stand_in, seat(taken_before, ben).stand_in) == ("", "staff")


def test_a_banned_guest_cannot_start_afresh_in_the_same_browser(desk, ada):
    guest, client = as_guest()
    table = open_table(ada, Plan(game="whot", players=2)).id
    on_player(desk, guest, "ban", span="day")
    for answer in (client.post(f"/matches/{table}/join/"), sign_up(client, "Fresh")):
        assert (answer.status_code, REASON in answer.text) == (403, True)


def test_a_guests_mute_follows_them_into_an_account(desk):
    guest, client = as_guest()
    on_player(desk, guest, "mute", span="day")
    sign_up(client, "Fresh")
    assert is_muted(Player.objects.get(username="Fresh"))


def test_no_ban_can_reopen_a_closed_account(wait, desk, ben):
    on_player(desk, ben, "ban", span="hour")
    personal_data.erase(ben)
    assert on_player(desk, ben, "ban", span="hour").text == "That account is closed."
    wait(hours=2)
    assert not is_active(ben)


@pytest.mark.parametrize("action", ["warn", "mute", "ban", "lift-ban", "rename", "password-link"])
def test_a_moderator_cannot_act_on_staff(desk, mod, staff, action):
    for other in (mod, staff, cast.player("Col", is_staff=True)):
        assert on_player(desk, other, action, span="day", new_name="Other").status_code == 403
    assert trail() == []


def test_the_operator_can_act_on_a_moderator(staff, mod, desk):
    on_player(cast.client_of(staff), mod, "ban", span="day")
    assert desk.get("/admin/").status_code == 302


def test_a_moderator_cannot_ban_an_opponent(desk, mod, ben):
    cast.match(mod, ben)
    assert on_player(desk, ben, "ban", span="day").status_code == 403
    assert is_active(ben)


def test_renaming_reaches_open_tables_and_the_player(desk, match_id, ben):
    revision = states.load(match_id).revision
    on_player(desk, ben, "rename", new_name=" Bertie ")
    match_state = states.load(match_id)
    assert (match_state.chairs[1].name, match_state.revision) == ("Bertie", revision + 1)
    assert AuditEntry.objects.get().detail == "Ben → Bertie"
    assert "changed your name to Bertie" in told(ben)[0]


@pytest.mark.parametrize(
    ("name", "why"), [("aDA", "taken"), ("<b>", "letters"), ("Guest-1", "kept")]
)
def test_a_new_name_meets_the_rules_for_names(desk, ada, ben, name, why):
    assert why in on_player(desk, ben, "rename", new_name=name).text
    assert trail() == []


def test_a_password_link_works_once_and_is_not_in_the_log(desk, ben):
    path = on_player(desk, ben, "password-link").context["path"]
    browser, password = Client(), "another long walk"
    browser.post(browser.get(path).url, {"password1": password, "password2": password})
    assert sign_in("Ben", password).status_code == 302
    assert Client().get(path).context["token_fail"]
    assert list(AuditEntry.objects.values_list("action", "detail")) == [
        ("Issued a password link", "")
    ]


@pytest.mark.parametrize(
    ("mail_is_on", "verified", "status"),
    [(True, True, 403), (True, False, 200), (False, True, 200)],
)
def test_a_player_whom_mail_can_reach_gets_no_link(settings, desk, mail_is_on, verified, status):
    settings.MAIL_IS_ON = mail_is_on
    player = cast.player("Eve", email="eve@example.org")
    player.emailaddress_set.create(email=player.email, verified=verified)
    assert on_player(desk, player, "password-link").status_code == status


def test_a_ban_reads_no_session(staff, ada, ben):
    """A site has one for every guest of the past year, and a ban holds the write lock."""
    cast.client_of(ada), cast.client_of(ben)
    with CaptureQueriesContext(connection) as queries:
        sanctions.impose(Decision(staff, REASON), ben, Penalty.BAN, None)
    assert [it["sql"] for it in queries if "django_session" in it["sql"]] == []


def test_each_ban_ends_the_sign_ins_made_since_the_last(desk, ben):
    for _ in range(2):
        browser = cast.client_of(Player.objects.get(pk=ben.pk))
        assert is_signed_in(browser)
        on_player(desk, ben, "ban", span="day")
        on_player(desk, ben, "lift-ban")
        assert not is_signed_in(browser)

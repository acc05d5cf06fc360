import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.urls import reverse

import games
from lobby.accounts.models import Player
from lobby.boards.registry import presenters
from lobby.chat.lines import say
from lobby.matches import states
from lobby.matches.models import Match, Move, Seat
from lobby.matches.writing import report_failure
from lobby.moderation import reports
from lobby.moderation.models import About, AuditEntry, AuditIsPermanent, Report
from lobby.moderation.stuck import ABANDONED, stuck_matches
from tests import cast
from tests.lobby.moderation.acting import (
    REASON,
    match_page,
    on_match,
    on_player,
    sign_in,
    trail,
)
from tests.lobby.queries import count_queries

MARKUP = "<img src=x onerror=alert(1)>"


def every_page(client):
    """The front page, each list, and each row's own pages, as far as they open."""
    addresses = ["/admin/", "/admin/matches/", "/admin/password_change/"]
    addresses += ["/admin/autocomplete/?app_label=matches&model_name=move&field_name=match"]
    for model in admin.site._registry:
        listed = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        addresses += [listed, f"{listed}?q=a", f"{listed}add/"]
        for pk in model.objects.values_list("pk", flat=True):
            addresses += [f"{listed}{pk}/{page}/" for page in ("change", "history", "delete")]
    answers = [client.get(address, follow=True) for address in addresses]
    assert {answer.status_code for answer in answers} <= {200, 403, 404}
    return "".join(answer.text for answer in answers)


def complain(reporter, line, note=""):
    target = reports.Target(About.MESSAGE, line.author, line.match_id, line)
    reports.file(reporter, target, "abuse", note)


def troubles():
    return {match.pk: match.trouble for match in stuck_matches()}


def test_the_moderators_group_opens_the_desk_and_nothing_of_the_operators(desk):
    apps = desk.get("/admin/").context["available_apps"]
    lists = {str(model["name"]) for app in apps for model in app["models"]}
    assert lists == {
        "Reports",
        "Matches",
        "Players",
        "Lines",
        "Tournaments",
        "Announcements",
        "Audit log",
    }


def test_the_front_page_lists_failed_and_paused_matches_beside_those_in_play(desk, ada, ben):
    failed, paused, playing = (cast.match(ada, ben) for _ in range(3))
    report_failure(failed, KeyError("star 5"))
    on_match(desk, paused, "pause")
    assert troubles() == {failed: "The engine failed", paused: "Paused by the staff"}
    page = desk.get("/admin/").text
    assert page.index(failed) < page.index(paused) < page.index(playing)
    assert "star 5" not in page + match_page(desk, failed).text


def test_a_match_is_stuck_when_what_is_due_does_not_happen(time_machine, ada, ben):
    late, idle = cast.match(ada, ben, pace="live"), cast.match(ada, ben, pace="untimed")
    bots_turn = cast.match("casual", ada, pace="untimed")
    cast.match(ada, "casual", pace="untimed")
    cast.match(ada, ben, pace="turn", turn_seconds=14 * 24 * 3600)
    assert troubles() == {}
    time_machine.move_to(Match.objects.get(pk=idle).moved_at + ABANDONED * 1.1)
    assert troubles() == {
        late: "A clock ran out, and nothing happened",
        bots_turn: "A bot is not moving",
        idle: "No move for 7 days, and no clock is running",
    }


def test_the_desk_takes_the_same_queries_however_busy_the_site_is(desk, match_id, ada, ben, cy):
    def grow():
        complain(ada, say(match_id, ben, "rude"))
        on_match(desk, cast.match(ben, cy), "pause")
        on_match(desk, match_id, "add-time", seat=Seat.objects.earliest("pk").pk, minutes=1)
        on_player(desk, ben, "warn", span="day")

    pages = ["", "moderation/report/", "moderation/auditentry/", "accounts/player/"]
    pages += [f"accounts/player/{ben.pk}/change/", f"matches/match/{match_id}/change/"]
    grow()
    before = [count_queries(desk, f"/admin/{page}") for page in pages]
    grow()
    grow()
    assert [count_queries(desk, f"/admin/{page}") for page in pages] == before


@pytest.mark.parametrize("game", presenters())
def test_no_page_shows_a_secret_or_a_moves_own_text(staff, game):
    people = [cast.player(f"P{seat}") for seat in range(games.get(game).players[0])]
    match_id = cast.match(*people, game=game, seed="the-seed-of-the-deal")
    for _ in range(3):
        table = states.load(match_id).table
        seat = table.must_act()[0]
        cast.move(match_id, people[seat], table.legal_moves(seat)[0])
    Move.objects.update(text="the-text-of-a-move")
    Seat.objects.update(word="the-players-word", setup={"deck": "the-players-deck"})
    reports.file(people[0], reports.Target(About.MATCH, match_id=match_id), "cheating")

    shown = every_page(cast.client_of(staff))
    assert 'id="board"' in shown
    secrets = ["the-seed-of", "the-text-of", "the-players-", Match.objects.get().secret]
    assert [secret for secret in secrets if secret in shown] == []


def test_the_page_of_a_match_is_the_same_whatever_the_hidden_cards_are(wait, desk, ada, ben):
    def board_and_log(**position):
        match_id = cast.match(ada, ben, position={**cast.SHORT_GAME, **position})
        cast.move(match_id, ada, "market")
        page = match_page(desk, match_id).context
        return page["board"].html, page["moves"]

    other_hands = [["square 1", "square 2"], ["star 1", "star 2"]]
    assert board_and_log() == board_and_log(hands=other_hands, draw=cast.MARKET[::-1])


def test_a_moderator_at_the_table_cannot_hear_its_spectators_on_the_desk(desk, mod, ada, ben, cy):
    match_id = cast.match(mod, ada)
    complain(ben, say(match_id, cy, "Ada is bluffing"))
    reports.file(ben, reports.Target(About.PLAYER, cy), "abuse")
    assert "bluffing" not in every_page(desk)
    cast.move(match_id, ada, "forfeit")
    assert "bluffing" in match_page(desk, match_id).text


def test_chat_notes_and_reasons_stay_text(staff, desk, match_id, ada, ben):
    complain(ada, say(match_id, ben, MARKUP), MARKUP)
    on_player(desk, ben, "mute", span="day", reason=MARKUP)
    bens = cast.client_of(ben)
    shown = bens.get("/safety/").text + bens.get(f"/matches/{match_id}/").text
    on_player(desk, ben, "ban", span="day", reason=MARKUP)
    shown += sign_in("Ben").text + every_page(cast.client_of(staff))
    assert MARKUP not in shown
    assert "&lt;img src=x" in shown


def test_moderators_never_see_or_search_email_addresses(desk):
    cast.player("Eve", email="hidden@example.org")
    assert "hidden@" not in every_page(desk)
    assert desk.get("/admin/accounts/player/?q=hidden").context["cl"].result_count == 0
    assert desk.get("/admin/accounts/player/?email__startswith=h").status_code == 400


def test_nobody_can_edit_or_delete_the_audit_log(staff, desk, ben):
    on_player(desk, ben, "warn", span="day")
    entry, operator = AuditEntry.objects.get(), cast.client_of(staff)
    for page in (f"{entry.pk}/change/", f"{entry.pk}/delete/", "add/", ""):
        fields = {"reason": "x", "post": "yes", "action": "delete_selected"}
        fields["_selected_action"] = entry.pk
        operator.post(f"/admin/moderation/auditentry/{page}", fields)
    assert list(AuditEntry.objects.values_list("reason", flat=True)) == [REASON]
    entries = AuditEntry.objects.all()
    for tampering in (entry.save, entry.delete, entries.delete, entries.update):
        with pytest.raises(AuditIsPermanent):
            tampering()


def test_the_operator_appoints_a_moderator_and_that_is_logged(staff, ada):
    fields = {"groups": Group.objects.get().pk, "reason": REASON}
    cast.client_of(staff).post(f"/admin/accounts/player/{ada.pk}/change/", fields)
    assert cast.client_of(ada).get("/admin/moderation/report/").status_code == 200
    entry = AuditEntry.objects.get()
    assert (entry.player, entry.detail) == (ada, "Groups: none → Moderators")


def test_a_role_that_was_refused_is_not_shown_as_given(staff, ada):
    fields = {"groups": Group.objects.get().pk}
    page = cast.client_of(staff).post(f"/admin/accounts/player/{ada.pk}/change/", fields)
    assert page.context["kind"] == "Member"


def test_the_operators_mark_of_a_bot_reaches_open_tables(
    staff, ada, match_id, django_capture_on_commit_callbacks
):
    revision = Match.objects.get().revision
    with django_capture_on_commit_callbacks(execute=True):
        fields = {"is_bot": "on", "reason": REASON}
        cast.client_of(staff).post(f"/admin/accounts/player/{ada.pk}/change/", fields)
    assert Match.objects.get().revision == revision + 1


def test_the_operator_adds_a_player_and_the_log_holds_no_password(staff):
    passwords = dict.fromkeys(("password1", "password2"), cast.PASSWORD)
    fields = {"username": "Eve", "reason": REASON, **passwords}
    cast.client_of(staff).post("/admin/accounts/player/add/", fields)
    assert sign_in("Eve").status_code == 302
    assert AuditEntry.objects.get().detail == "Name: Eve"


def test_no_permission_lets_a_moderator_make_an_operator(desk, mod, ada):
    mod.user_permissions.set(Permission.objects.all())
    fields = {"is_superuser": "on", "reason": REASON}
    assert desk.post(f"/admin/accounts/player/{ada.pk}/change/", fields).status_code == 403
    assert not Player.objects.filter(is_superuser=True)


def test_a_change_to_a_group_is_logged(staff):
    address = f"/admin/auth/group/{Group.objects.get().pk}/change/"
    cast.client_of(staff).post(address, {"name": "Moderators", "reason": REASON})
    assert trail() == ["Changed a group"]
    assert AuditEntry.objects.get().detail.startswith("Moderators; Permissions: Can ")


def test_a_report_cannot_be_edited(staff, match_id, ada, ben):
    complain(ada, say(match_id, ben, "rude"))
    address = f"/admin/moderation/report/{Report.objects.get().pk}/change/"
    assert cast.client_of(staff).post(address, {"note": "x"}).status_code == 405


def test_the_board_is_not_put_inside_another_which_would_leave_it_no_height(desk, match_id):
    assert match_page(desk, match_id).text.count('id="board"') == 1

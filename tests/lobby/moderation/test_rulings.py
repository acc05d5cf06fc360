from datetime import timedelta

import pytest

from lobby.matches import states
from lobby.matches.models import Match, Move
from lobby.matches.signals import match_voided
from lobby.moderation.models import AuditEntry
from tests import cast
from tests.lobby.moderation.acting import REASON, match_page, on_match, seat, told, trail


def places(match_id, **by_name):
    seats = Match.objects.get(pk=match_id).seats.all()
    return {f"place-{it.pk}": by_name[it.name] for it in seats if it.name in by_name}


def test_an_abort_is_logged_and_everyone_at_the_table_is_told_why(desk, mod, match_id, ada, ben):
    revision = states.load(match_id).revision
    assert on_match(desk, match_id, "abort").status_code == 204

    match_state, entry = states.load(match_id), AuditEntry.objects.get()
    assert (match_state.status, match_state.revision) == ("aborted", revision + 1)
    assert (entry.actor, entry.match_id, entry.reason) == (mod, match_id, REASON)
    assert told(ada) == told(ben) == [f"A moderator aborted your match. Reason: {REASON}"]


@pytest.mark.parametrize("reason", ["", " \r\n", "\u200b", "x" * 501])
def test_nothing_is_done_without_a_reason_that_fits(desk, match_id, reason):
    answer = on_match(desk, match_id, "abort", reason=reason)
    assert (answer.status_code, answer.text[:7]) == (422, "Reason:")
    assert (states.load(match_id).status, trail()) == ("playing", [])


def test_a_refused_ruling_leaves_no_entry_and_no_notice(desk, match_id, ada):
    assert on_match(desk, match_id, "void").text == "Only a finished match can be voided."
    assert trail() == told(ada) == []


def test_a_pause_stops_the_clock_until_the_match_is_resumed(desk, match_id, ada):
    on_match(desk, match_id, "pause")
    assert (states.load(match_id).status, seat(match_id, ada).deadline) == ("paused", None)
    on_match(desk, match_id, "resume")
    assert seat(match_id, ada).deadline is not None
    assert trail() == ["Paused the match", "Resumed the match"]


def test_added_time_moves_the_deadline(desk, match_id, ada, ben):
    before = seat(match_id, ada)
    on_match(desk, match_id, "add-time", seat=before.pk, minutes=15)
    assert seat(match_id, ada).deadline == before.deadline + timedelta(minutes=15)
    assert "added 15 minutes to Ada's clock" in told(ben)[0]


def test_added_time_is_told_in_its_largest_unit(desk, match_id, ada, ben):
    on_match(desk, match_id, "add-time", seat=seat(match_id, ada).pk, minutes=7 * 24 * 60)
    assert "added 1 week to Ada's clock" in told(ben)[0]


def test_a_seat_goes_to_a_bot_and_back(desk, match_id, ben):
    on_match(desk, match_id, "seat-to-bot", seat=seat(match_id, ben).pk)
    assert seat(match_id, ben).stand_in == "staff"
    on_match(desk, match_id, "seat-back", seat=seat(match_id, ben).pk)
    assert seat(match_id, ben).stand_in == ""


def test_a_forfeit_is_a_move_in_the_log_made_by_the_staff(desk, match_id, ada):
    on_match(desk, match_id, "forfeit", seat=seat(match_id, ada).pk)
    assert states.load(match_id).result == [2, 1]
    assert list(Move.objects.values_list("text", "made_by")) == [("forfeit", "staff")]


def test_a_seat_at_another_table_cannot_be_named(desk, match_id, cy):
    elsewhere = seat(cast.match(cy, "casual"), cy)
    assert on_match(desk, match_id, "forfeit", seat=elsewhere.pk).status_code == 409


def test_a_declared_result_needs_a_place_for_everyone(desk, match_id):
    assert on_match(desk, match_id, "declare", **places(match_id, Ada=2)).text.startswith("Ben:")
    on_match(desk, match_id, "declare", **places(match_id, Ada=2, Ben=1))
    assert states.load(match_id).result == [2, 1]
    assert AuditEntry.objects.get().detail == "Ada 2nd, Ben 1st"


def test_voiding_is_announced_to_other_apps_once(desk, match_id, ada):
    heard = []

    def listen(change, **_):
        heard.append(change.match.pk)

    match_voided.connect(listen)
    cast.move(match_id, ada, "forfeit")
    statuses = [on_match(desk, match_id, "void").status_code for _ in range(2)]
    assert (statuses, heard, states.load(match_id).ending) == ([204, 409], [match_id], "voided")


@pytest.mark.parametrize(
    ("actions", "ending"), [(["pause", "abort"], "aborted"), (["declare", "void"], "voided")]
)
def test_a_match_that_the_engine_cannot_load_can_be_seen_and_ended(
    desk, match_id, ada, actions, ending
):
    cast.move(match_id, ada, "circle 3")
    Match.objects.update(snapshot='{"game": "gone"}')
    Move.objects.update(events='[{"type": "gone"}]')
    for action in actions:
        page = match_page(desk, match_id).text
        assert "cannot load this match" in page
        assert f"/act/{action}/" in page
        answer = on_match(desk, match_id, action, **places(match_id, Ada=1, Ben=2))
        assert answer.status_code == 204
    assert states.load(match_id).ending == ending


@pytest.mark.parametrize("who", ["mod", "staff"])
def test_nobody_rules_on_a_match_that_they_sit_in_while_another_can(request, who, ada):
    cast.player("Other", is_staff=True, is_superuser=True)
    actor = request.getfixturevalue(who)
    match_id, client = cast.match(actor, ada), cast.client_of(actor)
    assert "/act/" not in match_page(client, match_id).text
    assert on_match(client, match_id, "abort").status_code == 403
    assert on_match(client, match_id, "forfeit", seat=seat(match_id, ada).pk).status_code == 403


def test_a_moderator_cannot_touch_the_seat_of_other_staff(desk, ada):
    colleague = cast.player("Col", is_staff=True)
    match_id = cast.match(colleague, ada)
    answer = on_match(desk, match_id, "forfeit", seat=seat(match_id, colleague).pk)
    assert (answer.status_code, states.load(match_id).status) == (403, "playing")


def test_players_and_staff_outside_the_group_cannot_rule(match_id, cy):
    assert on_match(cast.client_of(cy), match_id, "abort").status_code == 302
    clerk = cast.client_of(cast.player("Clerk", is_staff=True))
    assert on_match(clerk, match_id, "abort").status_code == 403
    assert states.load(match_id).status == "playing"


def test_a_ruling_works_as_a_plain_form_and_never_as_a_link(desk, match_id):
    address = f"/admin/matches/match/{match_id}/act/abort/"
    assert desk.get(address, {"reason": REASON}).status_code == 405
    assert "Aborted the match" in desk.post(address, {"reason": REASON}, follow=True).text

from lobby.access.blocks import has_blocked
from lobby.chat.lines import say
from lobby.moderation.models import AuditEntry, Report
from lobby.notifications import notices
from lobby.notifications.models import Kind
from tests import cast
from tests.lobby.moderation.acting import on_match, told
from tests.lobby.moderation.test_reports import address, file, report_line, settle

ALERT = ["A report waits at the staff desk: abuse or harassment."]
OPENLY = "Root, who runs the site and has a seat in the match, decided this"


def alerts(player):
    return [notice.text for notice in notices.of(player).filter(kind=Kind.REPORT)]


def test_staff_hear_of_a_report_until_it_is_closed(desk, mod, staff, match_id, ada, ben, wait):
    report_line(ada, say(match_id, ben, "turnip"))
    wait(seconds=1)
    assert (alerts(mod), alerts(staff), alerts(ben)) == (ALERT, ALERT, [])
    settle(desk, "dismissed")
    assert (alerts(mod), alerts(staff)) == ([], [])
    assert not AuditEntry.objects.get().is_own_match


def test_staff_who_are_reported_or_play_there_hear_nothing(mod, staff, ada, wait):
    report_line(ada, say(cast.match(ada, mod), mod, "turnip"))
    file(ada, f"/matches/{cast.match(ada, staff)}/report/", complaint="cheating")
    wait(seconds=1)
    assert (alerts(mod), alerts(staff)) == (["A report waits at the staff desk: cheating."], ALERT)


def test_a_sole_operator_settles_a_report_of_their_own_match_openly(staff, ada, ben, wait):
    line, client = say(cast.match(staff, ada, ben), ben, "turnip"), cast.client_of(staff)
    form = cast.client_of(ada).get(f"/matches/{line.match_id}/chat/{line.pk}/report/")
    assert "has a seat in this match and will read the report" in form.text
    report_line(ada, line)
    wait(seconds=1)
    assert alerts(staff) == ALERT
    assert "no other moderator can deal with it" in client.get(f"{address()}change/").text

    settle(client, penalty="mute", hide="on")
    assert on_match(client, line.match_id, "pause").status_code < 400
    assert [entry.is_own_match for entry in AuditEntry.objects.all()] == [True] * 4
    assert [OPENLY in text for text in told(ada) + told(ben)] == [True] * 5
    assert "Root, in their own match" in client.get("/admin/moderation/auditentry/").text


def test_the_only_operator_settles_a_report_about_themselves_openly(staff, ada, wait):
    path = "/players/Root/report/"
    assert "Root runs the site and will read this report" in cast.client_of(ada).get(path).text
    file(ada, path, complaint="abuse")
    wait(seconds=1)
    assert alerts(staff) == ALERT
    settle(cast.client_of(staff), "dismissed")
    assert AuditEntry.objects.get().action == "Dismissed a report about themselves"
    assert "Root, who runs the site, decided this" in told(ada)[0]


def test_an_operator_sees_no_report_about_themselves_that_another_can_settle(mod, staff, ada):
    file(ada, "/players/Root/report/", complaint="abuse")
    assert Report.objects.shown_to(staff).count() == 0
    report_line(ada, say(cast.match(ada, staff, mod), staff, "turnip"))
    assert Report.objects.shown_to(staff).get().line.text == "turnip"


def test_a_sole_moderator_who_is_no_operator_cannot(desk, mod, ada):
    assert on_match(desk, cast.match(mod, ada), "abort").status_code == 403


def test_the_spectators_room_waits_for_the_end_even_so(staff, ada, ben, cy, wait):
    match = cast.match(staff, ada, pace="untimed")
    report_line(cy, say(match, ben, "play the circle"))
    wait(seconds=1)
    assert (alerts(staff), Report.objects.shown_to(staff).count()) == ([], 0)
    cast.move(match, ada, "forfeit")
    wait(hours=1)
    assert alerts(staff) == ALERT


def test_also_block_holds_on_a_second_report(match_id, ada, ben):
    line = say(match_id, ben, "turnip")
    report_line(ada, line)
    page = report_line(ada, line, block="on").text
    assert has_blocked(ada, ben)
    assert "Ben is blocked" in page
    assert "already reported" in page

import json

import pytest

from lobby.access import personal_data as access_data
from lobby.access.blocks import blocked_ids
from lobby.chat import personal_data as chat_data
from lobby.chat.lines import say
from lobby.chat.models import Line
from lobby.matches import seating
from lobby.matches.opening import Plan, open_table
from lobby.moderation import personal_data
from lobby.moderation.models import Report
from lobby.moderation.reports import REPORTS_AN_HOUR
from tests import cast
from tests.lobby.moderation.acting import REASON, is_muted, on_match, on_player, post, told, trail

ABUSE = "you play like a turnip"


@pytest.fixture
def line(match_id, ada, ben):
    say(match_id, ada, "good luck")
    return say(match_id, ben, ABUSE)


def file(reporter, address, **fields):
    return cast.client_of(reporter).post(address, {"complaint": "abuse", **fields})


def report_line(reporter, line, **fields):
    return file(reporter, f"/matches/{line.match_id}/chat/{line.pk}/report/", **fields)


def address():
    return f"/admin/moderation/report/{Report.objects.earliest('pk').pk}/"


def settle(client, outcome="upheld", **fields):
    return post(client, f"{address()}act/settle/", outcome=outcome, span="day", **fields)


def test_one_step_mutes_hides_and_closes_and_the_reporter_hears(desk, line, ada, ben):
    report_line(ada, line)
    assert ABUSE in desk.get("/admin/").text
    assert settle(desk, penalty="mute", hide="on", reply="Sorry about that").status_code == 204

    assert is_muted(ben)
    assert Line.objects.get(pk=line.pk).is_hidden
    assert trail() == ["Upheld a report", "Muted", "Hid a message"]
    [news] = told(ada)
    assert "upheld it" in news
    assert "Sorry about that" in cast.client_of(ada).get("/safety/").text
    assert REASON not in news
    assert "Ada" not in " ".join(told(ben))
    assert ABUSE not in desk.get("/admin/").text
    assert "Hid a message" in desk.get(f"{address()}change/").text


def test_dismissing_does_nothing_else_whatever_was_ticked(desk, line, ada, ben):
    report_line(ada, line)
    settle(desk, "dismissed", penalty="ban", hide="on")
    assert (trail(), told(ben)) == (["Dismissed a report"], [])
    assert "took no action" in told(ada)[0]


def test_a_report_is_settled_only_once(desk, line, ada):
    report_line(ada, line)
    assert [settle(desk, penalty="mute").status_code for _ in range(2)] == [204, 409]
    assert trail().count("Muted") == 1


def test_a_refused_sanction_leaves_the_report_open(desk, mod, line, ada, ben):
    report_line(ada, line)
    cast.match(mod, ben)
    assert settle(desk, penalty="ban", hide="on").status_code == 403
    assert (Report.objects.get().outcome, trail(), told(ada)) == ("open", [], [])


def test_all_who_reported_the_same_message_hear_the_outcome(desk, line, ada, cy):
    report_line(ada, line)
    report_line(cy, line)
    settle(desk, hide="on")
    assert len(told(ada)) == len(told(cy)) == 1
    assert not Report.objects.filter(outcome="open")


def test_a_report_of_a_match_can_sanction_only_one_of_its_players(desk, match_id, ada, ben, cy):
    cast.move(match_id, ada, "circle 3")
    file(ada, f"/matches/{match_id}/report/", complaint="stalling")
    page = desk.get(f"{address()}change/").text
    assert "Waiting for <b>Ben</b>" in page
    assert "Ada play" in page
    assert f"{match_id}/act/forfeit/" in page
    assert settle(desk, penalty="mute").text == "Choose who gets the sanction."
    assert settle(desk, penalty="mute", offender=cy.pk).status_code == 422
    settle(desk, penalty="mute", offender=ben.pk)
    assert is_muted(ben)


def test_evidence_outlives_hiding_renaming_and_erasing(desk, line, ada, ben):
    report_line(ada, line)
    on_match(desk, line.match_id, "hide", line=line.pk)
    on_player(desk, ben, "rename", new_name="Bertie")
    chat_data.erase(ben)
    personal_data.erase(ben)
    quotes = desk.get(f"{address()}change/").context["quotes"]
    assert [(it.author, it.text) for it in quotes] == [("Ada", "good luck"), ("Ben", ABUSE)]


def test_a_report_outlives_the_table_that_closed(desk, ada, ben):
    table = open_table(ben, Plan(game="whot", players=3)).id
    report_line(ada, say(table, ben, ABUSE))
    seating.leave(table, ben)
    assert ABUSE in desk.get(f"{address()}change/").text
    assert settle(desk, penalty="mute").status_code == 204


def test_the_same_report_twice_is_one_report_and_keeps_the_note(line, ada):
    report_line(ada, line)
    again = report_line(ada, line, note="And another thing")
    assert (again.status_code, Report.objects.count()) == (409, 1)
    assert "And another thing" in again.text


def test_reports_are_limited_by_the_hour(wait, match_id, ada, ben):
    lines = [say(match_id, ben, "spam") for _ in range(REPORTS_AN_HOUR + 1)]
    *_, last = [report_line(ada, line) for line in lines]
    assert (last.status_code, Report.objects.count()) == (429, REPORTS_AN_HOUR)


def test_reporting_can_block_too(line, ada, ben):
    report_line(ada, line, block="on")
    assert blocked_ids(ada) == {ben.pk}


def test_a_player_cannot_read_the_spectators_through_the_report_form(match_id, ada, cy):
    line = say(match_id, cy, "Ben holds a star")
    answer = cast.client_of(ada).get(f"/matches/{match_id}/chat/{line.pk}/report/")
    assert answer.status_code == 404


def test_visitors_and_nonsense_file_nothing(client, ada, ben):
    assert client.post("/players/Ben/report/", {"complaint": "abuse"}).status_code == 403
    assert file(ada, "/players/ada/report/").status_code == 422
    assert file(ada, "/players/No%00body/report/").status_code == 404
    assert "at most 1000" in file(ada, "/players/Ben/report/", note="x" * 1001).text
    assert not Report.objects.all()


def test_a_moderator_neither_sees_nor_closes_a_report_about_themselves(desk, staff, ada):
    file(ada, "/players/Mo/report/", note="Plays favourites")
    assert "Plays favourites" not in desk.get("/admin/").text
    assert settle(desk, "dismissed").status_code == 404
    assert settle(cast.client_of(staff), "dismissed").status_code == 204


def test_a_moderator_cannot_settle_a_report_from_a_match_that_they_played(desk, mod, ada):
    match_id = cast.match(mod, ada)
    file(ada, f"/matches/{match_id}/report/")
    assert settle(desk, "dismissed").status_code == 404
    cast.move(match_id, ada, "forfeit")
    assert settle(desk, "dismissed").status_code == 403


def test_an_export_never_says_who_reported_or_blocked_the_player(desk, line, ada, ben):
    report_line(ada, line, block="on", note="Again")
    settle(desk, penalty="warning")
    adas, bens = (personal_data.export(it) | access_data.export(it) for it in (ada, ben))
    assert (adas["blocked"], adas["reports"][0]["note"]) == (["Ben"], "Again")
    assert bens["sanctions"][0]["reason"] == REASON
    assert "Ada" not in json.dumps(bens)

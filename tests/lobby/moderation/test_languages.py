import re
from datetime import timedelta

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.urls import reverse

import games
from lobby.access.models import Sanction
from lobby.accounts.guests import new_guest
from lobby.chat.lines import say
from lobby.languages import active
from lobby.matches.installed import title_of
from lobby.matches.writing import report_failure
from lobby.moderation import reports, sanctions
from lobby.moderation.models import About, AuditEntry, Report
from tests import cast
from tests.lobby.moderation.acting import REASON, on_match, on_player, post, seat, told
from tests.pseudo import readable, unreached

GERMAN = {"Accept-Language": "de"}
TYPED = [REASON, "Ada", "Ben", "Cy", "Mo", "Helpers", "rude", "Tabletop", "UTC"]


@pytest.fixture
def busy_desk(staff, desk, match_id, ada, ben, cy, time_machine):
    """Every kind of report, and of entry in the audit log."""
    line = say(match_id, ben, "rude")
    reports.file(ada, reports.Target(About.MESSAGE, ben, match_id, line), "abuse", "rude")
    reports.file(ada, reports.Target(About.PLAYER, ben), "name")
    reports.file(cy, reports.Target(About.MATCH, match_id=match_id), "stalling")
    reports.file(
        ben, reports.Target(About.MESSAGE, ada, match_id, say(match_id, ada, "rude")), "spam"
    )
    settle = f"/admin/moderation/report/{Report.objects.earliest('pk').pk}/act/settle/"
    post(desk, settle, outcome="upheld", penalty="mute", span="hour", hide="on", reply="rude")
    on_player(desk, ben, "warn", span="ever")
    on_match(desk, match_id, "add-time", seat=seat(match_id, ada).pk, minutes=3 * 24 * 60)
    on_match(desk, match_id, "seat-to-bot", seat=seat(match_id, ben).pk)
    declared = cast.match(ada, ben)
    places = {f"place-{seat(declared, it).pk}": place for place, it in enumerate([ada, ben], 1)}
    on_match(desk, declared, "declare", **places)
    report_failure(cast.match(ada, "casual"), KeyError())
    operator, group = cast.client_of(staff), Group.objects.get().pk
    may_moderate = Permission.objects.get(codename="moderate").pk
    invitation = {"note": "Cy", "uses_left": 1, "expires_at": "2040-03-01T12:00"}
    post(operator, "/admin/auth/group/add/", name="Helpers", permissions=may_moderate)
    post(operator, f"/admin/accounts/player/{cy.pk}/change/", groups=group, is_bot="on")
    post(operator, "/admin/access/invitation/add/", **invitation)
    post(operator, "/admin/access/sitesettings/1/change/", signup="closed")
    mute = Sanction.objects.get(penalty="mute")
    time_machine.move_to(mute.ends_at + timedelta(minutes=1))
    sanctions.end_if_due(str(mute.pk))
    on_player(desk, ben, "mute", span="day")
    assert AuditEntry.objects.count() == 13
    return operator


def test_the_catalogue_reaches_every_page_and_form_of_the_desk(
    pseudo_language, busy_desk, staff, ada, ben, match_id
):
    addresses = ["/admin/", "/admin/accounts/player/?q=nobody"]
    for model, desk in admin.site._registry.items():
        listed = reverse(f"admin:{desk.url_name('changelist')}")
        addresses += [listed, f"{listed}add/"] if "add" in desk.routes else [listed]
        if "change" in desk.routes:
            addresses += [f"{listed}{it.pk}/change/" for it in model.objects.all()]
    reader = {"Accept-Language": pseudo_language}
    answers = [busy_desk.get(it, headers=reader, follow=True) for it in addresses]
    link = f"/admin/accounts/player/{ben.pk}/act/password-link/"
    answers += [busy_desk.post(link, {"reason": REASON}, headers=reader)]
    own = [
        "/safety/",
        reverse("report_player", args=["Ben"]),
        reverse("report_match", args=[match_id]),
    ]
    answers += [cast.client_of(ada).get(it, headers=reader) for it in own]
    assert {it.status_code for it in answers} == {200}

    typed = [*TYPED, *map(title_of, games.names()), staff.username]
    left = {it.request["PATH_INFO"]: unreached(readable(main_of(it)), typed) for it in answers}
    with active.override(pseudo_language):
        left["notices"] = unreached(" ".join(told(ada) + told(ben)), typed)
    assert not any(left.values()), "\n".join(f"{at}: {it}" for at, it in left.items() if it)


def main_of(page):
    """The desk's tabs, page and footer."""
    return re.search(r'(<nav class="desk-tabs"|<main).*', page.text, re.DOTALL)[0]


def test_what_was_done_in_english_is_read_and_found_in_german(busy_desk, ada):
    log = "/admin/moderation/auditentry/"
    page = busy_desk.get(log, headers=GERMAN).text
    for words in ("3 Tage", "Ada 1., Ben 2.", "Gruppen: keine → Moderatoren", "Die Zeit war um."):
        assert words in page
    assert REASON in page
    found = busy_desk.get(log, {"q": "stummgeschaltet"}, headers=GERMAN).context["cl"]
    assert [it.action for it in found.result_list] == ["Muted", "Muted"]
    with active.override("de"):
        assert told(ada)[1] == f"Die Moderation hat Ada 3 Tage mehr Zeit gegeben. Grund: {REASON}"


def test_an_entry_without_facts_keeps_its_text(desk, ben):
    entry = AuditEntry.objects.create(action="Banned", player=ben, detail="for good", reason="rude")
    page = desk.get(f"/admin/moderation/auditentry/{entry.pk}/change/", headers=GERMAN).text
    assert "<h1>Gesperrt</h1>" in page
    assert "for good" in page


def test_a_guest_who_was_reported_in_german_is_named_in_each_readers_language(desk, ada):
    guest = new_guest()
    with active.override("de"):
        report = reports.file(ada, reports.Target(About.PLAYER, guest), "name")
    page = f"/admin/moderation/report/{report.pk}/change/"
    assert "Their name was <b>Guest-" in desk.get(page).text
    assert "Der Name war <b>Gast-" in desk.get(page, headers=GERMAN).text


def test_djangos_own_pages_say_du(desk):
    assert "Dein Passwort" in desk.get("/admin/password_change/done/", headers=GERMAN).text
    assert "dass du" in desk.post("/admin/logout/", headers=GERMAN).text

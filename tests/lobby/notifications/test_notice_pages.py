import json
import struct
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.staticfiles import finders
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from lobby.accounts.guests import new_guest
from lobby.accounts.sessions import SESSION_KEY
from lobby.matches.models import Match
from lobby.notifications import personal_data
from lobby.notifications.models import Destination, Kind, Notice, Preferences
from lobby.notifications.notices import notify
from tests import cast


def test_the_bell_counts_what_the_list_has_not_yet_shown(ada, ben):
    notify(ada, Kind.INVITATION, "<i>Ben</i> invites\0 you.", "/somewhere/")
    notify(ada, Kind.STAFF, "Please be kind.")
    notify(ben, Kind.STAFF, "For Ben alone.")
    client = cast.client_of(ada)
    assert 'aria-label="Notices, 2 new"' in client.get("/").text
    page = client.get("/notices/").text
    assert 'href="/somewhere/">&lt;i&gt;Ben&lt;/i&gt; invites you.' in page
    assert page.count(">New<") == 2
    assert "For Ben alone" not in page
    assert 'aria-label="Notices"' in client.get("/notices/bell/").text


def test_a_flood_cannot_bury_an_unread_notice(ada):
    notify(ada, Kind.STAFF, "Please be kind.")
    for _ in range(30):
        notify(ada, Kind.INVITATION, "Come and play.")
    client = cast.client_of(ada)
    assert "Notices, 1 new" in client.get("/notices/").text
    assert "Please be kind." in client.get("/notices/?page=2").text


def test_the_list_takes_the_same_queries_however_long_it_is(ada, ben, start, wait):
    client, counts = cast.client_of(ada), []
    for matches in (1, 6):
        for _ in range(matches):
            start(ada, ben)
        wait(minutes=1)
        with CaptureQueriesContext(connection) as queries:
            client.get("/notices/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_old_notices_go_but_the_moderators_stay(ada, ben, start, wait):
    match = Match.objects.get(pk=start(ada, ben, pace="untimed"))
    notify(ada, Kind.INVITATION, "Old.")
    for text in ("One.", "Two."):
        notify(ada, Kind.STAFF, text, match=match)
    match.delete()
    wait(days=91)
    notify(ada, Kind.INVITATION, "New.")
    assert [notice.text for notice in Notice.objects.all()] == ["New.", "Two.", "One."]


def test_a_guest_has_notices_and_keeps_them_on_signing_in(ada):
    guest, client = new_guest(), Client()
    session = client.session
    session[SESSION_KEY] = guest.pk
    session.save()
    notify(guest, Kind.MATCH_ENDED, "You won.")
    assert "You won." in client.get("/notices/").text
    client.post("/accounts/login/", {"login": "Ada", "password": cast.PASSWORD})
    assert Notice.objects.get().player == ada


@pytest.mark.parametrize("path", ["/notices/", "/notices/settings/"])
def test_a_visitor_is_asked_to_sign_in(path):
    assert Client().get(path).url == f"/accounts/login/?next={path}"


def test_choices_are_kept_and_shown_again(ada):
    form = {
        "wanted": ["push:your-turn"],
        "quiet_from": " 22.30 ",
        "quiet_until": "7",
    }
    page = cast.client_of(ada).post("/notices/settings/", form, follow=True).text
    assert page.count(" checked") == 1
    for shown in ('"push:your-turn" checked', '"22:30"', '"07:00"'):
        assert shown in page


@pytest.mark.parametrize(
    ("form", "why"),
    [
        ({"quiet_from": "22:00"}, "Give both times."),
        ({"quiet_from": "22:00", "quiet_until": "22:00"}, "cannot end when they begin"),
        ({"quiet_from": "25:00", "quiet_until": "07:00"}, "Enter a valid time."),
    ],
)
def test_bad_quiet_hours_are_refused_and_the_ticks_are_not_lost(ada, form, why):
    form = {"wanted": ["mail:staff"], **form}
    page = cast.client_of(ada).post("/notices/settings/", form).text
    assert why in page
    assert '"mail:staff" checked' in page
    assert not Preferences.objects.exists()


def test_the_manifest_names_icons_of_the_sizes_that_it_claims():
    icons = Client().get("/manifest.webmanifest").json()["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        png = Path(finders.find(f"img/app/{Path(icon['src']).name}")).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_a_bad_list_of_hosts_stops_the_start(settings):
    settings.NOTICE_HOSTS = ["ntfy.invalid/topic"]
    with pytest.raises(ImproperlyConfigured, match="TABLETOP_NOTICE_HOSTS: 'ntfy"):
        apps.get_app_config("notifications").ready()


def test_personal_data_is_exported_and_erased(ada, ben, service):
    for player in (ada, ben):
        notify(player, Kind.INVITATION, f"For {player.username}.")
        service.hook(player)
        Preferences.objects.create(player=player)
    ada.time_zone = "Africa/Lagos"
    exported = json.dumps(personal_data.export(ada))
    assert all(fact in exported for fact in ("For Ada.", "Africa/Lagos", "webhook"))
    assert service.url not in exported
    assert "For Ben." not in exported
    personal_data.erase(ada)
    for model in (Notice, Destination, Preferences):
        assert [row.player for row in model.objects.all()] == [ben]

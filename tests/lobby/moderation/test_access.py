import json
from datetime import timedelta

import httpx
import pytest
from django.conf import settings
from django.test import Client
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from lobby.access.admission import MEMBERS_ONLY
from lobby.access.models import Invitation, SiteSettings
from lobby.accounts.models import Player
from lobby.accounts.sessions import cookies_still_stand_for, player_with_cookies
from lobby.matches.opening import Plan, open_table
from lobby.moderation.models import AuditEntry
from lobby.refusals import Forbidden
from tests import cast
from tests.lobby.moderation.acting import REASON, SCRIPTED, as_guest, sign_up
from tests.server import cookie_name
from tests.sockets import hear, table_socket

SETTINGS = "/admin/access/sitesettings/1/change/"


def set_site(**fields):
    SiteSettings(pk=1, **fields).save()


def test_the_operator_posts_a_banner_and_the_change_is_logged(client, staff):
    ticked = {"allows_guests": "on", "has_club_chat": "on"}
    fields = {"signup": "open", **ticked, "banner": "Back <b>soon</b>"}
    operator = cast.client_of(staff)
    operator.post(SETTINGS, fields)
    assert "soon" not in client.get("/").text
    operator.post(SETTINGS, {**fields, "reason": REASON})
    assert "Back &lt;b&gt;soon" in client.get("/").text
    entry = AuditEntry.objects.get()
    assert (entry.detail, entry.reason) == ("Banner: none → Back <b>soon</b>", REASON)


def test_moderators_cannot_change_the_settings(desk):
    assert desk.post(SETTINGS, {"signup": "closed", "reason": REASON}).status_code == 403


def test_closed_signup_makes_no_account_even_with_an_invitation(client):
    set_site(signup="closed")
    assert "no new players" in client.get(Invitation.objects.create(note="Eve").path).text
    assert sign_up(client, "Eve").status_code == 403
    assert not Player.objects.all()


def test_an_invitation_admits_as_many_as_it_was_made_for(staff):
    set_site(signup="invitation")
    fields = {"note": "Eve", "uses_left": 1, "expires_at": "2999-01-01T00:00", "reason": REASON}
    page = cast.client_of(staff).post("/admin/access/invitation/add/", fields, follow=True)
    link = Invitation.objects.get().path
    assert link in page.text
    first, second = Client(), Client()
    assert "by invitation" in sign_up(first, "Eve").text

    assert first.get(link).status_code == second.get(link).status_code == 200
    assert sign_up(first, "?").status_code == 200  # A mistake in the form spends nothing.
    assert sign_up(first, "Eve").status_code == 302
    assert "expired or been used" in sign_up(second, "Fay").text


def test_an_expired_or_made_up_invitation_admits_nobody(client):
    set_site(signup="invitation")
    old = Invitation.objects.create(note="Eve", expires_at=timezone.now() - timedelta(seconds=1))
    for link in (old.path, "/accounts/signup/?invitation=a%00b"):
        assert client.get(link).status_code == 403


def test_with_guests_off_a_guest_finishes_a_match_but_takes_no_new_seat(client, ada):
    guest, browser = as_guest()
    begun = cast.match(guest, ada, position=cast.SHORT_GAME)
    table = open_table(ada, Plan(game="whot", players=2)).id
    set_site(allows_guests=False)
    for who in (client, browser):
        assert "Guests cannot play" in who.post(f"/matches/{table}/join/").text
    move = {"move": "circle 3", "version": 0}
    assert browser.post(f"/matches/{begun}/move/", move, headers=SCRIPTED).status_code == 204
    assert Player.objects.filter(is_guest=True).count() == 1


def test_members_only_shows_visitors_and_guests_nothing_but_the_way_in(client, match_id, cy):
    set_site(is_members_only=True)
    for stranger in (client, as_guest()[1]):
        for page in ("/", f"/matches/{match_id}/", f"/matches/{match_id}/chat/"):
            assert stranger.get(page).url == f"/accounts/login/?next={page}"
            assert stranger.get(page, headers=SCRIPTED).status_code == 403
        for page in ("/accounts/login/", "/accounts/signup/", "/accounts/password/reset/"):
            assert stranger.get(page).status_code == 200
    for page in ("/healthz", "/manifest.webmanifest", "/service-worker.js"):
        assert client.get(page).status_code == 200
    assert client.get("/notices/unsubscribe/made-up/").status_code != 302
    assert cast.client_of(cy).get(f"/matches/{match_id}/").status_code == 200


def test_members_only_covers_sockets(cy):
    def cookie(client):
        return f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}"

    assert player_with_cookies("") is None
    set_site(is_members_only=True)
    assert player_with_cookies(cookie(cast.client_of(cy))) == cy
    for header in ("", cookie(as_guest()[1])):
        with pytest.raises(Forbidden):
            player_with_cookies(header)


def test_members_only_ends_a_guests_open_socket():
    guest, client = as_guest()
    header = f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}"
    assert cookies_still_stand_for(header, guest)

    set_site(is_members_only=True)

    with pytest.raises(Forbidden):
        cookies_still_stand_for(header, guest)


def test_turning_on_members_only_hangs_up_on_a_visitor_who_is_watching(own_server):
    scene = own_server.scene("Root", "casual")
    promote = "from tests.cast import Player; Player.objects.update(is_staff=1, is_superuser=1)"
    own_server.run(promote)
    token = "a" * 32
    cookies = {
        cookie_name(own_server.port): scene.sessions["Root"],
        cookie_name(own_server.port, "csrf"): token,
    }
    fields = {"signup": "open", "is_members_only": "on", "reason": REASON}
    with table_socket(own_server, scene) as watching:
        hear(watching, "update")
        with httpx.Client(cookies=cookies, trust_env=False, timeout=60) as operator:
            operator.post(own_server.url + SETTINGS, data=fields, headers={"X-CSRFToken": token})
        with pytest.raises(ConnectionClosed):
            hear(watching, "nothing more")
    with table_socket(own_server, scene) as again:
        assert json.loads(again.recv(30)) == {"type": "shut_out", "why": str(MEMBERS_ONLY)}
        with pytest.raises(ConnectionClosed):
            again.recv(30)


def test_members_only_leaves_the_api_to_its_own_check(client, match_id):
    before = client.get(f"/api/v1/matches/{match_id}").status_code
    set_site(is_members_only=True)
    assert client.get(f"/api/v1/matches/{match_id}").status_code == before


def test_members_only_leaves_the_metrics_to_their_own_token(client, settings):
    settings.METRICS_TOKEN = "open sesame"
    set_site(is_members_only=True)
    assert (
        client.get("/metrics", headers={"Authorization": "Bearer open sesame"}).status_code == 200
    )
    assert client.get("/metrics").status_code == 403

"""What a borrowed session, an old password or a stranger's mailbox cannot do."""

import re

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.hashers import make_password
from django.core.management import call_command
from django.test import Client

from lobby.accounts.models import Player
from lobby.api import tokens
from lobby.moderation.audit import Decision
from lobby.moderation.identity import issue_password_link
from lobby.notifications import devices
from lobby.notifications.models import Channel, Destination, Notice
from lobby.work import queue
from tests import cast
from tests.lobby.accounts.test_accounts import NEW_PASSWORD, sign_in, sign_up
from tests.smtp import give_address

TWICE = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


@pytest.fixture
def links(mailoutbox, settings):
    """Gives the paths that were mailed since it was last asked."""
    settings.MAIL_IS_ON = True
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"

    def links():
        queue.run_due()
        found = [re.search(r"/accounts/\S+/", mail.body)[0] for mail in mailoutbox]
        mailoutbox.clear()
        return found

    return links


def ask_for_a_reset(address="ADA@example.org"):
    return Client().post("/accounts/password/reset/", {"email": address})


def add_destination(player, channel):
    return Destination.objects.create(player=player, channel=channel, is_stopped=True)


def follow(link):
    browser = Client()
    browser.post(browser.get(link).url, TWICE)
    return browser


@pytest.mark.parametrize("way", ["page", "mailed link", "staff's link", "command line"])
def test_a_new_password_ends_that_players_tokens_webhooks_and_devices(
    way, ada, ben, staff, links, monkeypatch
):
    bearers = [{"Authorization": f"Bearer {tokens.make(who, '')}"} for who in (ada, ben)]
    for who in (ada, ben):
        add_destination(who, Channel.WEBHOOK), add_destination(who, Channel.PUSH)

    if way == "page":
        form = {"oldpassword": cast.PASSWORD, **TWICE}
        cast.client_of(ada).post("/accounts/password/change/", form)
    elif way == "mailed link":
        give_address(ada)
        ask_for_a_reset()
        follow(*links())
    elif way == "staff's link":
        follow(issue_password_link(Decision(staff, "She asked"), ada))
    else:
        monkeypatch.setattr("tabletop.schema.require_site", lambda: None)
        monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)
        call_command("changepassword", "Ada")

    assert [Client().get("/api/v1/me", headers=it).status_code for it in bearers] == [401, 200]
    assert [it.player for it in Destination.objects.exclude(channel=Channel.MAIL)] == [ben, ben]
    assert [it.player for it in Notice.objects.all() if "Add again" in it.text] == [ada]


def test_the_browser_that_changes_the_password_keeps_its_push_and_mail_goes_on(ada):
    browser = cast.client_of(ada)
    kept = [add_destination(ada, Channel.PUSH), add_destination(ada, Channel.MAIL)]
    session = browser.session
    session[devices.SESSION_KEY] = kept[0].pk
    session.save()

    browser.post("/accounts/password/change/", {"oldpassword": cast.PASSWORD, **TWICE})

    assert Player.objects.get().check_password(NEW_PASSWORD)
    assert list(Destination.objects.all()) == kept
    assert not Notice.objects.exists()


def test_hashing_the_same_password_anew_ends_no_token(client, ada):
    Player.objects.update(password=make_password(cast.PASSWORD, salt="short"))
    tokens.make(ada, "")

    sign_in(client, "Ada")

    assert "$short$" not in get_user(client).password
    assert ada.tokens.exists()


def test_changing_the_password_does_not_undo_a_ban_that_came_meanwhile(ada, monkeypatch):
    def hash_during_a_ban(password):
        Player.objects.update(is_active=False)
        return make_password(password)

    browser = cast.client_of(ada)
    monkeypatch.setattr("django.contrib.auth.base_user.make_password", hash_during_a_ban)
    browser.post("/accounts/password/change/", {"oldpassword": cast.PASSWORD, **TWICE})
    assert not Player.objects.get().is_active


def test_the_old_password_cannot_be_guessed_faster_than_at_signing_in(client, ada):
    browser = cast.client_of(ada)
    for _ in range(5):
        browser.post("/accounts/password/change/", {"oldpassword": "guess", **TWICE})
    assert "Too many failed" in sign_in(client, "Ada").text


def test_a_mailed_link_resets_the_password_once_and_signs_nobody_in(ada, links):
    give_address(ada)
    for _ in range(5):
        sign_in(Client(), "Ada", "what was it")
    ask_for_a_reset()
    [link] = links()

    browser = follow(link)

    assert get_user(browser).is_anonymous
    assert "password1" not in Client().get(link, follow=True).text
    assert sign_in(browser, "Ada", NEW_PASSWORD).url == "/"


def test_a_reset_link_goes_only_to_an_address_that_the_player_confirmed(client, links):
    sign_up(client, "Ada", email="ada@example.org")
    [confirming] = links()
    stranger = Client()
    assert "Sign in to confirm" in stranger.get(confirming).text
    stranger.post(confirming)

    assert ask_for_a_reset().url == ask_for_a_reset("nobody@example.org").url
    assert not links()
    assert "cannot reset" in client.get("/accounts/").text

    client.post(confirming)
    assert "cannot reset" not in client.get("/accounts/").text
    ask_for_a_reset()
    assert "/reset/key/" in links()[0]


def test_a_new_address_takes_the_password(ada, links):
    browser, form = cast.client_of(ada), {"email": "eve@example.org", "action_add": ""}
    browser.post("/accounts/email/", form)
    assert "Incorrect password" in browser.post("/accounts/email/", {**form, "password": "x"}).text
    assert not ada.emailaddress_set.exists()

    browser.post("/accounts/email/", {**form, "password": cast.PASSWORD})
    browser.post(*links())
    assert Player.objects.get().email == "eve@example.org"


def test_a_session_alone_cannot_remove_the_confirmed_address(ada):
    give_address(ada)
    cast.client_of(ada).post("/accounts/email/", {"email": "ada@example.org", "action_remove": ""})
    assert ada.emailaddress_set.exists()


@pytest.mark.parametrize(("page", "end"), [("/games/nou/", "/games/nou/"), ("//example.org", "/")])
def test_a_mailed_link_leads_back_to_where_signing_in_began(ada, links, mailoutbox, page, end):
    give_address(ada)
    came_from = {"Referer": f"http://testserver/accounts/login/?next={page}"}
    form = Client().get("/accounts/password/reset/", headers=came_from, follow=True)
    assert f'name="back" value="{page}"' in form.text
    Client().post("/accounts/password/reset/", {"email": "ada@example.org", "back": page})
    queue.run_due()

    browser = Client()
    link = re.search(r"/accounts/\S+", mailoutbox[0].body)[0]
    onward = browser.post(browser.get(link).url, TWICE).url
    sign_in_page = onward if "/login/" in onward else "/accounts/login/"
    assert browser.post(sign_in_page, {"login": "Ada", "password": NEW_PASSWORD}).url == end

"""Notices, chat, notes and holidays, in each reader's language."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

import games
from games.core.i18n import lazy
from lobby.accounts.models import Player
from lobby.chat.lines import say
from lobby.chat.mentions import mentioned
from lobby.holidays import away
from lobby.notifications.channels.mail import unsubscribe_token
from lobby.notifications.models import Channel, Destination, Kind, Notice
from lobby.notifications.notices import notify
from tests import cast
from tests.pseudo import readable, unreached
from tests.smtp import give_address, html_of, text_of

NO_WORDS = ["Ada", "Ben", "Whot", "Tabletop", "Discord", "Slack", "ntfy", "UTC", "ada@example.org"]


def speaks(player, language):
    Player.objects.filter(pk=player.pk).update(language=language)


def read(client, address, language):
    page = client.get(address, headers={"Accept-Language": language}).text
    return readable(page[page.index("<main") : page.index("</main>")])


def test_each_is_mailed_in_their_own_language(ada, ben, pass_minutes, smtp):
    give_address(ada)
    give_address(ben)
    speaks(ada, "de")
    cast.match(ada, ben, pace="turn", turn_seconds=86400)
    pass_minutes(5)

    german, english = sorted(smtp.take(), key=lambda mail: mail.recipients)
    assert german["Subject"] == "[Tabletop] Du bist bei Whot mit Ben am Zug"
    assert "Noch 23 Stunden, 56 Minuten." in text_of(german)
    assert '<html lang="de">' in html_of(german)
    assert "Whot with Ada has begun." in text_of(english)
    assert '<html lang="en">' in html_of(english)


@pytest.mark.parametrize("to", ["discord", "slack", "ntfy"])
def test_a_webhook_is_in_its_owners_language(ada, ben, start, pass_minutes, service, to):
    speaks(ada, "de")
    service.hook(ada, to)
    start(ada, ben)
    pass_minutes(2)

    [request] = service.take()
    assert b"Du bist bei Whot mit Ben am Zug. Noch 23 Stunden" in request.body


def test_a_stored_notice_is_read_in_todays_language(ada, ben, wait, monkeypatch):
    monkeypatch.setattr(type(games.get("whot")), "title", lazy("Holiday"))
    cast.match(ada, ben, pace="untimed")
    wait(days=2)
    client = cast.client_of(ben)

    assert "Holiday with Ada has begun." in read(client, "/notices/", "en")
    german = read(client, "/notices/", "de")
    assert "Urlaub mit Ada hat begonnen." in german
    assert "Vor 2 Tagen" in german


def test_a_guest_is_named_in_the_readers_language_whoever_named_them(ada):
    guest = cast.player("Guest-1234", is_guest=True)
    with games.language("de"):
        notify(ada, Kind.INVITATION, lazy("{match} has begun.", match=str(guest)))
        assert Notice.objects.get().text == "Gast-1234 hat begonnen."

    assert Notice.objects.get().text == "Guest-1234 has begun."
    assert mentioned("@Gast-1234!", [ada, guest]) == {guest}


def test_two_readers_of_one_chat_each_get_their_language(ada, ben, cy):
    match = cast.match(ada, ben)
    say(match, ben, "Good luck")
    for reader, language, label in ((ada, "de", "Ben melden"), (cy, "en", "Report or block Ben")):
        headers = {"Accept-Language": language, "HX-Request": "true"}
        assert label in cast.client_of(reader).get(f"/matches/{match}/chat/", headers=headers).text


def test_a_failure_is_read_in_todays_language(ada, service):
    hook, client = service.hook(ada, "ntfy"), cast.client_of(ada)
    Destination.objects.update(address="https://unlisted.invalid/topic")
    client.post(f"/notices/to/{hook.pk}/test/", follow=True)

    assert "sendet nicht an https://unlisted.invalid." in read(client, "/notices/settings/", "de")


def test_the_app_is_described_in_the_language_of_its_link(db):
    assert Client().get("/manifest.webmanifest?language=de").json()["lang"] == "de"


def test_no_text_is_out_of_reach(ada, ben, start, pass_minutes, smtp, pseudo_language):
    give_address(ada)
    speaks(ada, pseudo_language)
    match = start(ada, ben)
    say(match, ben, "Ada")
    pass_minutes(5)
    [mail] = smtp.take()
    Destination.objects.create(player=ada, channel=Channel.PUSH, is_stopped=True)
    away.begin(ada, 2)
    away.begin(ada, 2, timezone.localdate() + timedelta(days=9))
    client = cast.client_of(ada)
    addresses = [
        "/notices/",
        "/notices/settings/",
        f"/notices/unsubscribe/{unsubscribe_token(ada)}/",
        f"/matches/{match}/chat/",
    ]
    texts = [read(client, address, pseudo_language) for address in addresses]
    texts += [read(Client(), addresses[-1], pseudo_language), readable(html_of(mail))]
    account = client.get("/accounts/", headers={"Accept-Language": pseudo_language}).text
    for heading in ("night-heading", "holiday-heading", "notices-heading"):
        texts.append(readable(account.split(f'id="{heading}">')[1].split("</section>")[0]))

    assert unreached("\n".join(texts), NO_WORDS) == set()

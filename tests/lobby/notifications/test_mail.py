import re

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from lobby.access.models import Penalty
from lobby.matches.models import Match
from lobby.moderation import sanctions
from lobby.moderation.audit import Decision
from lobby.notifications.models import Destination, Kind
from lobby.notifications.notices import notify
from tests import cast
from tests.smtp import give_address, html_of, text_of


@pytest.fixture(autouse=True)
def _ada_has_an_address(ada, settings):
    settings.SITE_URL = "https://games.example.org"
    give_address(ada)


def test_a_turn_is_mailed_once_with_both_parts_and_a_link(ada, ben, start, pass_minutes, smtp):
    match = start(ada, ben)
    pass_minutes(5)
    [mail] = smtp.take()
    link = f"https://games.example.org/matches/{match}/"
    assert mail.recipients == ["ada@example.org"]
    assert mail["Subject"] == "[Tabletop] It is your turn in Whot with Ben"
    assert f"Ben. 23 hours, 55 minutes left.\r\n{link}" in text_of(mail)
    assert f'href="{link}"' in html_of(mail)
    pass_minutes(30)
    assert smtp.take() == []


def test_many_turns_make_one_digest_by_deadline(ada, ben, cy, start, pass_minutes, smtp):
    slow = start(ada, ben)
    pass_minutes(2)
    pressing = start(ada, cy, turn_seconds=7200)
    pass_minutes(30)
    [mail] = smtp.take()
    assert mail["Subject"] == "[Tabletop] It is your turn in 2 matches"
    assert re.findall(r"/matches/(\w+)/", text_of(mail)) == [pressing, slow]


def test_a_turn_stands_for_the_start_of_its_own_match_alone(ada, ben, cy, pass_minutes, smtp):
    own, other = cast.match(ada, ben, pace="turn"), cast.match(cy, ada, pace="turn")
    pass_minutes(5)
    [mail] = smtp.take()
    assert re.findall(r"/matches/(\w+)/", text_of(mail)) == [own, other]
    assert "Whot with Cy has begun." in text_of(mail)


def test_a_banned_player_is_mailed_the_ban_and_nothing_else(ada, staff, pass_minutes, smtp):
    notify(ada, Kind.INVITATION, "Come and play.")
    sanctions.impose(Decision(staff, "Rude"), ada, Penalty.BAN, None)
    pass_minutes(5)
    [mail] = smtp.take()
    assert "You are banned for good. Reason: Rude" in text_of(mail)
    assert "Come and play." not in text_of(mail)


def test_mails_are_a_quarter_of_an_hour_apart(ada, ben, start, pass_minutes, smtp):
    start(ada, ben)
    pass_minutes(5)
    start(ada, ben)
    pass_minutes(14)
    assert len(smtp.take()) == 1
    pass_minutes(1)
    assert len(smtp.take()) == 1


def test_a_warning_does_not_wait_for_that_gap(ada, ben, start, wait, pass_minutes, smtp):
    start(ada, ben, turn_seconds=3600)
    wait(minutes=40)
    pass_minutes(4)
    assert len(smtp.take()) == 1
    pass_minutes(1)
    [warning] = smtp.take()
    assert "running out in Whot with Ben. 15 minutes left." in text_of(warning)


def test_a_live_match_sends_no_mail(ada, ben, pass_minutes, smtp):
    cast.match(ada, ben, pace="live", turn_seconds=10, timeout_forfeits=True)
    pass_minutes(20)
    assert Match.objects.get().is_over
    assert smtp.take() == []


def test_an_unconfirmed_address_gets_nothing(ada, ben, start, pass_minutes, smtp):
    give_address(ben, is_confirmed=False)
    start(ben, ada)
    pass_minutes(10)
    assert smtp.take() == []


def test_waiting_mail_does_not_go_to_an_address_that_was_removed(ada, pass_minutes, smtp):
    notify(ada, Kind.INVITATION, "Come and play.")
    pass_minutes(1)
    EmailAddress.objects.all().delete()
    pass_minutes(10)
    assert smtp.take() == []


def test_with_no_mail_server_nothing_waits_and_the_page_says_so(ada, pass_minutes, mailoutbox):
    notify(ada, Kind.INVITATION, "Come and play.")
    pass_minutes(10)
    assert mailoutbox == []
    assert not Destination.objects.exists()
    client = cast.client_of(ada)
    assert "Mail is off on this site." in client.get("/notices/settings/").text
    assert client.post("/notices/mail/test/").status_code == 409


def test_words_stay_text_in_headers_and_html(ada, pass_minutes, smtp):
    notify(ada, Kind.INVITATION, "<b>Zoë</b> & co\r\nBcc: other@example.org\r\n\r\ninvite you.")
    pass_minutes(5)
    [mail] = smtp.take()
    assert (mail.recipients, mail["Bcc"]) == (["ada@example.org"], None)
    assert mail["Subject"].strip() == "[Tabletop] <b>Zoë</b> & co Bcc: other@example.org invite you"
    assert "<b>Zoë</b> & co" in text_of(mail)
    assert "&lt;b&gt;Zoë&lt;/b&gt; &amp; co" in html_of(mail)
    assert "<b>Zoë" not in html_of(mail)


def test_mail_waits_for_a_dead_server_and_then_goes_once(ada, ben, start, pass_minutes, smtp):
    smtp.stop()
    start(ada, ben)
    pass_minutes(10)
    assert Destination.objects.get().failures == 3
    smtp.start()
    pass_minutes(20)
    assert len(smtp.take()) == 1
    assert Destination.objects.get().problem == ""


@pytest.fixture
def unsubscribe_path(ada, smtp):
    cast.client_of(ada).post("/notices/mail/test/")
    [mail] = smtp.take()
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    # From the raw bytes, because mail programs do not decode this header.
    [path] = re.findall(r"List-Unsubscribe:\s+<https://games.example.org(\S+)>", mail.raw.decode())
    assert path in text_of(mail)
    assert path in html_of(mail)
    return path


def test_one_click_unsubscribes_with_no_cookie(ada, unsubscribe_path, pass_minutes, smtp):
    notify(ada, Kind.INVITATION, "This one is already waiting.")
    pass_minutes(1)
    mail_program = Client(enforce_csrf_checks=True)
    answer = mail_program.post(unsubscribe_path, {"List-Unsubscribe": "One-Click"})
    assert answer.status_code == 200
    assert "You are unsubscribed" in answer.text
    pass_minutes(20)
    assert smtp.take() == []


def test_following_the_link_only_asks(ada, unsubscribe_path, pass_minutes, smtp):
    assert "Stop notices by mail?" in Client().get(unsubscribe_path).text
    notify(ada, Kind.INVITATION, "Come and play.")
    pass_minutes(10)
    assert len(smtp.take()) == 1


def test_a_link_cannot_be_altered_to_unsubscribe_another(ada, ben, unsubscribe_path):
    altered = unsubscribe_path.replace(f"/{ada.pk}.", f"/{ben.pk}.")
    assert Client().post(altered).status_code == 404


@pytest.mark.parametrize(
    ("page", "form", "subject", "link"),
    [
        ("password/reset", {}, "Choose a new password", "/accounts/password/reset/key/"),
        (
            "signup",
            {"username": "Dee", "email": "dee@example.org"},
            "Confirm your email address",
            "/accounts/confirm-email/",
        ),
    ],
)
def test_an_accounts_mail_has_its_link_in_both_parts(wait, smtp, page, form, subject, link):
    form = {"email": "ada@example.org", "password1": cast.PASSWORD, **form}
    Client().post(f"/accounts/{page}/", form)
    wait(seconds=1)
    [mail] = smtp.take()
    assert mail["Subject"] == f"[Tabletop] {subject}"
    [url] = re.findall(r"http\S+", text_of(mail))
    assert link in url
    assert f'href="{url}"' in html_of(mail)

import pytest

from lobby.access import personal_data
from lobby.access.models import Invitation, Invitee, SiteSettings
from lobby.accounts.models import Player
from lobby.club.models import Page
from lobby.moderation.models import AuditEntry
from lobby.notifications.models import Notice
from tests import cast
from tests.smtp import give_address, text_of

TEST_LETTER = "/admin/access/branding/test-letter/"
ANNOUNCE = "/admin/club/announcement/"


def test_the_desk_lists_what_is_missing_until_nothing_is(
    operator, staff, settings, rebrand, request
):
    page = operator.get("/admin/").text
    assert "Mail is off." in page
    assert "no public address with HTTPS" in page
    settings.PUBLIC_URL = "http://testserver"
    assert "The site has no HTTPS." in operator.get("/admin/").text

    request.getfixturevalue("smtp")
    settings.PUBLIC_URL, settings.DEFAULT_FROM_EMAIL = "https://testserver", "a@example.org"
    give_address(staff)
    rebrand(site_name="Meeples")
    assert "no imprint" in operator.get("/admin/").text
    Page.objects.create(title="Imprint", slug="imprint", text="Us")
    assert "Not set up yet" not in operator.get("/admin/").text


def test_a_test_letter_arrives(operator, smtp):
    assert "took the letter" in operator.post(TEST_LETTER, {"address": "a@example.org"}).text
    [letter] = smtp.take()
    assert letter.recipients == ["a@example.org"]
    assert "Tabletop can send mail." in text_of(letter)


@pytest.mark.parametrize(
    ("step", "reply", "cause"),
    [
        ("RCPT", "550 5.1.1 No such user", "refused that address"),
        ("MAIL", "553 Not yours", "refused the sender"),
        ("DATA", "451 Later", "would not take the letter"),
    ],
)
def test_a_refused_test_letter_says_why(operator, smtp, step, reply, cause):
    smtp.refuses_at, smtp.refusal = step, reply
    page = operator.post(TEST_LETTER, {"address": "a@example.org"}).text
    assert cause in page
    assert reply in page


def test_a_test_letter_tells_missing_encryption_from_a_missing_server(operator, smtp, settings):
    settings.EMAIL_USE_TLS = True
    assert "not offer the encryption" in operator.post(TEST_LETTER, {"address": "a@b.org"}).text
    smtp.stop()
    assert "No mail server answers" in operator.post(TEST_LETTER, {"address": "a@b.org"}).text


def test_a_notice_reaches_each_member_once_even_after_a_double_click(operator, staff, smtp, wait):
    members = [staff, *(cast.player(f"Member{number}", None) for number in range(39))]
    cast.player("Banned", None, is_active=False)
    cast.player("Guest-1", None, is_guest=True)
    give_address(members[-1])
    for _ in range(2):
        operator.post(ANNOUNCE, {"text": "No <b>games</b> {today}.", "key": "same"})
    assert not Notice.objects.exists()
    for seconds in (1, 1, 1, 600):
        wait(seconds=seconds)
    assert sorted(it.player_id for it in Notice.objects.all()) == [it.pk for it in members]
    assert [it["Subject"] for it in smtp.take()] == ["[Tabletop] No <b>games</b> {today}"]
    assert "No &lt;b&gt;games" in operator.get("/notices/").text
    assert "40 members have it" in operator.get(ANNOUNCE).text
    assert AuditEntry.objects.get().actor == staff


def test_the_desk_shows_who_came_in_by_an_invitation(operator, client):
    SiteSettings.objects.create(pk=1, signup="invitation")
    invitation = Invitation.objects.create(note="the chess club")
    client.get(invitation.path)
    client.post("/accounts/signup/", {"username": "Evelyn", "password1": "plum-cart-91"})
    player = Player.objects.get(username="Evelyn")
    assert "Evelyn" in operator.get(f"/admin/access/invitation/{invitation.pk}/change/").text
    assert "the chess club" in operator.get(f"/admin/accounts/player/{player.pk}/change/").text
    assert personal_data.export(player)["invited_as"] == "the chess club"
    personal_data.erase(player)
    assert not Invitee.objects.exists()

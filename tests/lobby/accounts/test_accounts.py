import pytest
from django.contrib.auth import get_user
from django.db import IntegrityError

from lobby.accounts.models import Player
from tests import cast

NEW_PASSWORD = "another long walk"


def sign_up(client, name, **more):
    return client.post("/accounts/signup/", {"username": name, "password1": cast.PASSWORD, **more})


def sign_in(client, name, password=cast.PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})


def test_a_name_and_a_password_are_enough_to_sign_up(client):
    assert sign_up(client, " Ada ").url == "/"
    assert get_user(client).username == "Ada"


def test_a_name_is_taken_in_every_case(client, ada):
    assert "That name is taken" in sign_up(client, "aDA").text
    with pytest.raises(IntegrityError):
        Player.objects.create(username="ADA")


@pytest.mark.parametrize(
    "name", ["a", "x" * 21, "<b>", "\u0410da", "Guest-12", "you", "..", "a\0b"]
)
def test_a_name_that_could_mislead_is_refused(client, name):
    assert "errorlist" in sign_up(client, name).text
    assert not Player.objects.exists()


def test_a_common_password_is_refused(client):
    assert "too common" in sign_up(client, "Ada", password1="password123").text


def test_signing_in_ignores_the_names_case_and_signing_out_takes_a_post(client, ada):
    sign_in(client, "ADA ")
    client.get("/accounts/logout/")
    assert get_user(client) == ada

    client.post("/accounts/logout/")
    assert get_user(client).is_anonymous


def test_guessing_a_password_is_stopped(client, ada):
    for _ in range(5):
        assert "do not match" in sign_in(client, "Ada", "wrong guess").text
    assert "Too many failed" in sign_in(client, "Ada").text


def test_the_admins_door_has_the_same_guard(client, staff):
    answer = client.post("/admin/login/", {"username": "Root", "password": cast.PASSWORD})
    assert answer.url.startswith("/accounts/login/")
    assert get_user(client).is_anonymous


@pytest.mark.usefixtures("wait")
def test_signing_up_is_rate_limited(client, settings):
    statuses = [sign_up(client, "!").status_code for _ in range(settings.SIGNUPS_A_MINUTE + 1)]
    assert statuses == [200] * settings.SIGNUPS_A_MINUTE + [429]


def test_changing_the_password_signs_other_browsers_out(ada):
    here, elsewhere = cast.client_of(ada), cast.client_of(ada)
    passwords = {"oldpassword": cast.PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}

    here.post("/accounts/password/change/", passwords)

    assert get_user(here).check_password(NEW_PASSWORD)
    assert get_user(elsewhere).is_anonymous


def test_with_no_mail_server_the_reset_page_says_so(client):
    assert "Mail is off" in client.get("/accounts/password/reset/").text


@pytest.mark.parametrize("mail_is_on", [True, False])
def test_a_new_address_is_promised_a_link_only_where_mail_is_on(ada, settings, mail_is_on):
    settings.MAIL_IS_ON = mail_is_on
    form = {"email": "ada@example.org", "password": cast.PASSWORD, "action_add": ""}

    page = cast.client_of(ada).post("/accounts/email/", form, follow=True).text

    assert "<b>ada@example.org</b> is not confirmed yet" in page
    assert ("A link is on its way" in page) == mail_is_on
    assert "style=" not in page


def test_a_next_page_that_is_no_address_leads_home(client, ada):
    form = {"login": "Ada", "password": cast.PASSWORD, "next": "//["}
    assert client.post("/accounts/login/", form).url == "/"

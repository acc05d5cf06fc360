import re

from lobby.accounts.models import Player
from lobby.api import personal_data, views
from lobby.api.models import Token
from lobby.matches import states
from lobby.profiles.deletion import delete_account
from tests import cast

PASSWORD = {"password": cast.PASSWORD}


def whose(client, token):
    return client.get("/api/v1/me", headers={"Authorization": f"bearer  {token} "})


def test_a_token_is_shown_once_stored_hashed_and_works_until_revoked(client, ada):
    browser = cast.client_of(ada)
    page = browser.post("/accounts/tokens/", {"label": "<b>Mine", **PASSWORD})
    token = re.search(r"tt_\w+", page.text)[0]
    assert page["Cache-Control"] == "no-store"
    assert token[3:] not in str(list(Token.objects.values()))
    settings_page = browser.get("/accounts/").text
    assert "&lt;b&gt;Mine" in settings_page
    assert token not in settings_page

    assert whose(client, token).json() == {"name": "Ada", "is_bot": False}
    assert personal_data.export(ada)["tokens"][0]["used_at"]
    browser.post("/accounts/tokens/revoke/", {"token": Token.objects.get().pk})
    assert whose(client, token).status_code == 401


def test_a_token_takes_the_password_and_guessing_it_is_stopped(ada):
    browser = cast.client_of(ada)
    assert "required" in browser.post("/accounts/tokens/", {"label": "Mine"}).text
    for _ in range(5):
        page = browser.post("/accounts/tokens/", {"label": "Mine", "password": "guess"}).text
        assert "Incorrect password" in page
        assert 'value="Mine"' in page
    assert "Too many failed" in browser.post("/accounts/tokens/", PASSWORD).text
    assert not Token.objects.exists()


def test_a_password_that_is_replaced_while_it_is_checked_makes_no_token(ada, monkeypatch):
    def check_while_it_is_replaced(*_):
        Player.objects.update(password="another")
        return True

    monkeypatch.setattr(Player, "check_password", check_while_it_is_replaced)
    assert cast.client_of(ada).post("/accounts/tokens/", PASSWORD).status_code == 409
    assert not Token.objects.exists()


def test_nobody_can_revoke_another_players_token(api, ada, ben):
    program = api(ada)
    cast.client_of(ben).post("/accounts/tokens/revoke/", {"token": Token.objects.get().pk})
    assert program.get("/me").status_code == 200


def test_a_token_is_refused_to_a_visitor_for_a_bad_name_and_past_the_limit(client, api, ada):
    browser = cast.client_of(ada)
    assert client.post("/accounts/tokens/").status_code == 302
    assert browser.post("/accounts/tokens/", {"label": "a\0", **PASSWORD}).status_code == 422
    assert not Token.objects.exists()
    for _ in range(views.MAX_TOKENS):
        api(ada)
    assert browser.post("/accounts/tokens/", PASSWORD).status_code == 422


def test_the_tokens_of_banned_and_deleted_players_do_not_work(api, ada, ben):
    banned, deleted = api(ada), api(ben)
    ada.is_active = False
    ada.save()
    delete_account(ben)
    assert banned.get("/me").status_code == deleted.get("/me").status_code == 401
    assert not ben.tokens.exists()


def test_marking_an_account_as_a_bot_reaches_its_running_matches(api, ada, ben):
    match = cast.match(ada, ben)
    before = states.load(match).revision
    cast.client_of(ada).post("/accounts/bot/", {"is_bot": "on"})
    seen = api(ben).get(f"/matches/{match}").json()
    assert [seat["is_bot"] for seat in seen["seats"]] == [True, False]
    assert seen["revision"] > before
    cast.client_of(ada).post("/accounts/bot/")
    assert not api(ada).get("/me").json()["is_bot"]


def test_the_reference_is_linked_and_loads_nothing_from_elsewhere(client):
    assert 'href="/api/v1/docs"' in client.get("/").text
    page = client.get("/api/v1/", follow=True)
    assert "/api/v1/openapi.json" in page.text
    assert "//" not in page.text
    assert "unsafe" not in page["Content-Security-Policy"]

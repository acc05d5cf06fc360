import pytest

from lobby.matches import states
from tests import cast


def said(response):
    assert list(response.json()) == ["detail"]
    return response.status_code, response.json()["detail"]


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer tt_0", "Basic a", "Bearer \0é"])
def test_no_token_or_a_bad_one_gets_401_even_when_signed_in(ada, header):
    response = cast.client_of(ada).get("/api/v1/me", headers={"Authorization": header})
    assert (said(response)[0], response["WWW-Authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("", 422, "JSON object"),
        ("{", 400, "cannot be read"),
        ("[]", 400, "object"),
        (b"\xff\xfe", 400, "cannot be read"),
        ('{"game": "\\ud800", "players": 2}', 400, "cannot be read"),
        ('{"players": ' + "9" * 5000 + "}", 400, "cannot be read"),
        ('{"a":' * 21 + "1" + "}" * 21, 400, "20 deep"),
        (" " * 66_000, 413, "64 KiB"),
        (" " * 3_000_000, 413, "64 KiB"),
        ({"game": "whot"}, 422, "players: Field required"),
        ({"game": "whot", "players": True}, 422, "players: "),
        ({"game": "whot", "players": 10**40}, 422, "players"),
        ({"game": "wh\0t", "players": 2}, 422, "no game"),
        ({"game": "whot", "players": 2, "privat": True}, 422, "no field 'privat'"),
        ({"game": "whot", "players": 2, "bots": 2}, 422, "room for 0 to 1 bots"),
        ({"game": "whot", "players": 2, "bots": 10**12}, 422, "bots: "),
        ({"game": "whot", "players": 2, "turn_seconds": 10**30}, 422, "a turn lasts"),
        ({"game": "whot", "players": 2, "options": {"\0": 1}}, 422, "no option"),
        ({"game": "whot", "players": 2, "ticket": "a\0:b"}, 422, "ticket"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body_is_refused_with_its_cause(api, ada, body, status, words):
    answered, detail = said(api(ada).post("/matches", body))
    assert answered == status
    assert words in detail


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/nothing", 404, "no such route"),
        ("/matches/a%00b", 404, "no such route"),
        ("/matches/" + "a" * 500, 404, "no such table"),
        ("/matches?turn=yours", 422, "turn: "),
        ("/matches?offset=" + "9" * 30, 422, "offset: "),
        ("/tables?game=%00", 422, "no game"),
        ("/tickets", 405, "POST"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_address_is_refused_in_the_same_form(api, ada, path, status, words):
    answered, detail = said(api(ada).get(path))
    assert answered == status
    assert words in detail


def test_a_post_to_no_route_is_no_matter_for_csrf(api, ada):
    assert said(api(ada).post("/nothing"))[0] == 404


def test_a_body_with_a_byte_order_mark_and_a_key_with_a_nul_are_read(api, ada, ben):
    body = '\ufeff{"move": "MARKET\\r\\n", "version": 0, "key": "\\u0000"}'
    assert api(ada).post(f"/matches/{cast.match(ada, ben)}/moves", body).json()["version"] == 1


def test_reads_and_moves_have_separate_allowances(api, ada, ben, settings, wait):
    settings.READS_A_SECOND = settings.MOVES_A_SECOND = 1
    program, match = api(ada), cast.match(ada, ben)
    for call in (lambda: program.get("/me"), lambda: program.move(match, "market", 0)):
        assert call().status_code == 200
        refused = call()
        assert (said(refused)[0], refused["Retry-After"]) == (429, "1")
    wait(seconds=1)
    assert program.get("/me").status_code == 200


def test_a_fault_of_ours_is_logged_and_not_shown(api, ada, monkeypatch, caplog):
    monkeypatch.setattr(states, "load", lambda match_id: {}["a hidden card"])
    assert said(api(ada).get("/matches/a")) == (500, "That failed on our side.")
    assert "a hidden card" in caplog.text

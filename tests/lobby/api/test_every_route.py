"""What holds for each route of the API, and for its description."""

import re

import jsonschema_rs
import pytest

import games
from lobby.api import tokens
from lobby.api.urls import api as described
from tests import cast

SCHEMA = described.get_openapi_schema(path_prefix="/api/v1/")
ROUTES = [
    (method.upper(), re.sub(r"{\w+}", "1", path))
    for path, methods in SCHEMA["paths"].items()
    for method in methods
]


@pytest.fixture(autouse=True)
def _unlimited(settings):
    settings.READS_A_SECOND = 10_000


def test_a_read_only_token_is_refused_by_each_route_that_writes_and_by_no_other(client, ada):
    headers = {"Authorization": f"Bearer {tokens.make(ada, '', is_read_only=True)}"}
    for method, path in ROUTES:
        answer = client.generic(method, path, headers=headers)
        is_refused = answer.status_code == 403 and "read-only" in answer.text
        assert (path, is_refused) == (path, method != "GET")


def test_each_route_refuses_an_unknown_parameter_by_name(api, ada):
    client = api(ada).client
    for method, path in ROUTES:
        answer = client.generic(method, f"{path}?gmae=whot")
        assert (path, answer.status_code, "'gmae'" in answer.text) == (path, 422, True)


def test_matches_are_filtered_by_game(api, ada, ben):
    program, gwent = api(ada), cast.match(ada, ben, game="gwent")
    cast.match(ada, ben)
    assert [it["id"] for it in program.get("/matches?game=gwent").json()["items"]] == [gwent]
    assert program.get("/matches?game=chess").status_code == 422
    assert "only once" in program.get("/matches?game=gwent&game=whot").text


@pytest.mark.parametrize("game", games.names())
def test_real_views_fit_their_games_schema(game):
    named = {"$ref": f"#/components/schemas/{game.title()}View", "components": SCHEMA["components"]}
    schema = jsonschema_rs.Draft202012Validator(named)
    table, bot = games.start(game, 2, 1), games.bot(game, "casual", 1)
    while table.result is None:
        seat = table.waiting_for()[0]
        table.play(seat, bot.choose(table.typed_view(seat), table.legal_moves(seat)))
        for reader in seat, None:
            schema.validate(table.view(reader))
    assert not schema.is_valid({"seat": 0})

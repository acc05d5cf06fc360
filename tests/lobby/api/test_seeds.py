import pytest

import games
from lobby.matches import bots, signatures
from lobby.replays.proof import verify
from tests import cast


@pytest.fixture(autouse=True)
def _quick(settings):
    settings.BOT_PAUSE, settings.MOVES_A_SECOND, settings.READS_A_SECOND = 0, 10_000, 10_000


def play(program, moves=8, **asked):
    """Moves as soon as it may, and at last resigns."""
    match = program.open(bot_level="random", **asked).json()
    path = f"/matches/{match['id']}"
    while moves and not match["result"]:
        if match["legal_moves"]:
            moves, version = moves - 1, match["version"]
            assert program.move(match["id"], match["legal_moves"][0], version, str(version)).json()
        else:
            bots.move_if_due(match["id"])
        match = program.get(path).json()
    program.move(match["id"], "forfeit", 0)
    return match, program.get(f"{path}/record").json()


def told(record):
    return record["names"], [(it["seat"], it["move"]) for it in record["moves"]]


@pytest.mark.parametrize(("game", "players"), [("whot", 3), ("gwent", 2), ("catan", 4)])
def test_the_same_seed_and_moves_give_the_same_match(api, ada, game, players):
    program, table = api(ada), {"game": game, "players": players, "bots": players - 1}
    first, again, other = (play(program, seed=seed, **table)[1] for seed in (0, 0, "other"))
    assert told(first) == told(again) != told(other)


def test_it_is_the_librarys_deal_and_claims_no_proof(api, ada):
    match, record = play(api(ada), moves=0, bots=1, seed=7)
    assert match["view"] == games.start("whot", 2, 7).view(match["seat"])
    assert (match["rated"], match["commitment"], record["seed"]) == (False, None, 7)
    assert "proof" not in record
    verdict = verify(record, signatures.public_key())
    assert verdict.summary == "The site signed this record, but its deal is not proved"
    assert "chose this match" in cast.client_of(ada).get(f"/matches/{match['id']}/proof/").text


def test_where_both_may_act_the_bot_is_first(api, ada):
    program = api(ada)
    match = program.open(game="gwent", bots=1, seed=1).json()
    assert (match["legal_moves"], match["waiting_for"]) == ([], [1 - match["seat"]])
    assert program.move(match["id"], "keep", 0).status_code == 409
    assert program.move(program.open(game="gwent", bots=1).json()["id"], "keep", 0).json()[
        "version"
    ]


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ({"bots": 0}, "all other seats"),
        ({"players": 3}, "all other seats"),
        ({"rated": True}, "cannot be rated"),
        ({"word": "mine"}, "Leave those out"),
        ({"seed": ""}, "1 to 100 printable"),
        ({"seed": "a\0"}, "1 to 100 printable"),
        ({"seed": True}, "a whole number or text"),
    ],
)
def test_a_seed_is_refused_where_it_could_do_harm(api, ada, asked, why):
    answer = api(ada).open(**{"seed": 1, "bots": 1, **asked})
    assert (answer.status_code, why in answer.json()["detail"]) == (422, True)

import pytest

import games
from lobby.matches import states
from tests import cast


def history_from(program, match):
    standing, after = [], 0
    while items := program.get(f"/matches/{match}/events?after={after}&limit=7").json()["items"]:
        for it in items:
            kept = [old for old in standing if old["version"] < (it["undoes"] or it["version"])]
            standing = kept if it["undoes"] else [*kept, it]
        after = items[-1]["version"]
    return [event for it in standing for event in it["events"]]


@pytest.mark.parametrize("game", games.names())
def test_the_pages_add_up_to_each_readers_history(api, ada, ben, cy, game):
    match, table = cast.match(ada, ben, game=game), games.start(game, 2, 1)
    bot = games.bot(game, "random", 1)
    while table.version < 20 and not table.result:
        seat = table.waiting_for()[0]
        move = bot.choose(table.view(seat), table.legal_moves(seat))
        table.play(seat, move)
        cast.move(match, (ada, ben)[seat], move)
    for reader, seat in (ada, 0), (ben, 1), (cy, None):
        assert history_from(api(reader), match) == table.history(seat)


def test_a_hidden_moves_text_is_its_makers_alone(api, ada, ben, cy):
    match = cast.match(ada, ben, game="gwent")
    swap = next(it for it in states.load(match).table.legal_moves(0) if it != "keep")
    cast.move(match, ada, swap)
    cast.move(match, ben, "keep")
    own, *others = (api(it).get(f"/matches/{match}/events") for it in (ada, ben, cy))
    assert [it["move"] for it in own.json()["items"]] == [swap, "keep"]
    for answer in others:
        assert [it["move"] for it in answer.json()["items"]] == [None, "keep"]
        assert swap.split()[1] not in answer.text


def test_an_undo_names_what_it_cancels(api, ada):
    match, program = cast.match(ada, "casual", position=cast.SHORT_GAME), api(ada)
    program.move(match, "circle 3", 0)
    program.post(f"/matches/{match}/undo", {"version": 1})
    page = program.get(f"/matches/{match}/events?after=1").json()
    assert [(it["version"], it["undoes"]) for it in page["items"]] == [(2, 1)]
    assert (page["count"], history_from(program, match)) == (1, [])

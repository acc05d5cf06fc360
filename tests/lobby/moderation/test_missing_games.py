from contextlib import contextmanager
from datetime import timedelta
from unittest import mock

import pytest
from django.urls import URLResolver, get_resolver

from games.core import registry
from lobby.boards.registry import presenters
from lobby.matches import rulings, states
from lobby.matches.models import Match, Seat
from lobby.matches.opening import Plan, open_table
from lobby.matchmaking import challenges, seeking
from lobby.moderation import missing_games
from lobby.notifications.models import Kind, Notice
from lobby.profiles.deletion import delete_account
from lobby.refusals import Conflict
from tests import cast
from tests.lobby.api.conftest import Program
from tests.lobby.ratings.results import rule
from tests.lobby.replays import dealt
from tests.lobby.tables.test_lobby import listed

TOLD = "Whot is not installed on this site just now"


@contextmanager
def uninstalled(*, rules_too=True):
    """A site that has started without Whot."""
    with mock.patch.dict(presenters()) as boards, mock.patch.dict(registry._sources()) as rules:
        del boards["whot"]
        if rules_too:
            del rules["whot"]
        missing_games.review()
        yield


def news_for(player):
    return [it.text for it in Notice.objects.filter(player=player, kind=Kind.STAFF).order_by("pk")]


@pytest.mark.parametrize("rules_too", [True, False])
def test_nobody_loses_time_to_a_missing_game_and_play_goes_on_when_it_is_back(
    ada, ben, wait, time_machine, rules_too
):
    timed = cast.match(ada, ben, pace="turn", turn_seconds=3600, timeout_forfeits=True)
    against_a_bot, other_game = cast.match("casual", ada), cast.match(ada, ben, game="nou")
    with mock.patch("lobby.work.queue.run_due"):
        wait(minutes=20)
    time_machine.shift(timedelta(hours=5))  # The site is down.

    with uninstalled(rules_too=rules_too):
        assert states.load(other_game).status == "playing"
        wait(days=2)
        assert [states.load(it).version for it in (timed, against_a_bot)] == [0, 0]
    missing_games.review()

    wait(minutes=39)
    assert states.load(timed).status == "playing"
    assert states.load(against_a_bot).version > 0
    wait(minutes=2)
    assert states.load(timed).result == [2, 1]


def test_each_player_is_told_once_when_the_game_goes_and_once_when_it_is_back(ada, ben, cy):
    cast.match(ada, ben), cast.match(ada, "casual"), cast.match(cy, "casual", game="nou")
    with uninstalled():
        missing_games.review()
    missing_games.review()

    told = [it.format(title="Whot") for it in (missing_games.GONE, missing_games.BACK)]
    assert [news_for(player) for player in (ada, ben, cy)] == [told, told, []]


def test_the_host_is_told_in_the_log_and_at_the_desk(ada, ben, staff, caplog):
    running, over = cast.match(ada, ben), cast.match(ada, ben)
    cast.move(over, ada, "forfeit")
    desk = cast.client_of(staff)
    with uninstalled():
        assert "not installed: whot (2)" in caplog.text
        for address in ("", "matches/match/", f"matches/match/{running}/change/"):
            text = desk.get(f"/admin/{address}", follow=True).text
            assert ("not installed" in text, "ngine failed" in text) == (True, False), address
        with pytest.raises(Conflict, match=TOLD):
            rule(running, rulings.resume)


def test_a_match_that_the_staff_paused_stays_paused_when_its_game_is_back(ada, ben):
    match = cast.match(ada, ben)
    rule(match, rulings.pause)
    with uninstalled():
        pass
    missing_games.review()
    assert states.load(match).status == "paused"


def test_players_keep_seeing_their_matches_but_nobody_is_offered_a_seat(ada, ben, cy):
    running, over = cast.match(ada, ben), cast.match(ada, ben)
    cast.move(over, ada, "forfeit")
    waiting = open_table(ada, Plan(game="whot", players=2)).id
    challenges.issue(ben, ada, Plan(game="whot", players=2))
    seek, client = seeking.ask(ada, "whot", "turn"), cast.client_of(ada)

    with uninstalled():
        lobby = client.get("/")
        assert set(listed(lobby, "own")) == {running, over, waiting}
        assert lobby.text.count("Kept until this game is installed again") == 3
        assert listed(lobby, "open") == listed(cast.client_of(cy).get("/"), "watch") == []
        assert all(it in client.get("/players/Ada/").text for it in (running, over))
        assert TOLD in client.get(seek.get_absolute_url()).text
        for page in (f"{running}/", f"{over}/", f"{waiting}/", f"{over}/replay/"):
            assert TOLD in client.get(f"/matches/{page}").text, page


@pytest.mark.parametrize("rules_too", [True, False])
def test_a_program_is_told_and_can_still_fetch_a_record(ada, ben, rules_too):
    running, over = cast.match(ada, ben), cast.match(ada, ben)
    cast.move(over, ada, "forfeit")
    waiting, program = open_table(ada, Plan(game="whot", players=2)).id, Program(ben)

    with uninstalled(rules_too=rules_too):
        seen = [(it["status"], it["installed"]) for it in program.get("/matches").json()["items"]]
        assert seen == [("finished", False), ("paused", False)]
        assert program.get("/tables").json()["items"] == []
        assert TOLD in program.post(f"/matches/{waiting}/join").json()["detail"]
        assert program.move(running, "forfeit", 0).status_code == 409
        assert program.get(f"/matches/{over}/record").json()["result"] == [2, 1]


def test_an_account_can_be_deleted_while_its_game_is_missing(ada, ben, wait):
    match = cast.match(ada, ben)
    with uninstalled():
        delete_account(ada)
        wait(minutes=10)
        assert not Seat.objects.get(match=match, player=ada).has_person
    missing_games.review()
    assert states.load(match).status != "paused"


def routes_of_a_match(patterns=None, above=""):
    for it in patterns or get_resolver().url_patterns:
        route = above + str(it.pattern)
        if isinstance(it, URLResolver):
            yield from routes_of_a_match(it.url_patterns, route) if it.url_patterns else ()
        elif route.count("<") == 1 and "match_id>" in route and not route.startswith("api/"):
            yield f"/{route[: route.index('<')]}{{}}{route[route.index('>') + 1 :]}"


def test_no_page_or_form_of_a_missing_games_match_fails_or_loses_it(ada, ben):
    matches = [dealt.play(dealt.match(ada, ben), moves) for moves in (2, 50_000)]
    matches.append(open_table(ada, Plan(game="whot", players=3)).id)
    client, routes = cast.client_of(ada), [it for it in routes_of_a_match() if "leave" not in it]
    posted = {"move": "market", "version": 2, "pace": "untimed", "text": "Hello"}
    assert len(routes) > 15

    with uninstalled():
        before = sorted(Match.objects.values_list("pk", "status", "snapshot"))
        for address in [route.format(match) for route in routes for match in matches]:
            for answer in (client.get(address), client.post(address, posted)):
                assert answer.status_code < 500, address
        assert sorted(Match.objects.values_list("pk", "status", "snapshot")) == before

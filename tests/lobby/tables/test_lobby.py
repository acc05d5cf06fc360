import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.boards.registry import presenters
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from tests import cast


def listed(page, kind):
    return re.findall(rf'id="{kind}-(\w{{16}})"', page.text)


def test_open_tables_are_listed_newest_first_and_can_be_filtered(client, ada):
    whot = open_table(ada, Plan(game="whot", players=2, pace="live")).id
    nou = open_table(ada, Plan(game="nou", players=2)).id

    assert listed(client.get("/"), "open") == [nou, whot]
    assert listed(client.get("/?game=nou"), "open") == [nou]
    assert listed(client.get("/?pace=live"), "open") == [whot]
    assert listed(client.get("/?game=%00&pace=x"), "open") == [nou, whot]


def test_private_tables_and_matches_are_listed_for_nobody_else(ada, ben, cy):
    waiting = open_table(ada, Plan(game="whot", players=2, is_private=True)).id
    private, public = cast.match(ada, ben, is_private=True), cast.match(ada, ben)

    page = cast.client_of(cy).get("/")

    assert listed(page, "watch") == [public]
    assert waiting not in page.text
    assert private not in page.text


def test_own_turns_come_first_by_deadline_and_are_counted_on_every_page(ada, ben):
    untimed = cast.match(ada, ben, pace="untimed")
    theirs = cast.match(ben, ada)
    later, soon = (cast.match(ada, ben, pace="turn", turn_seconds=it) for it in (9000, 3600))
    client = cast.client_of(ada)

    assert listed(client.get("/"), "own") == [soon, later, untimed, theirs]
    assert 'Your turn <span class="count">3<' in client.get("/games/nou/rules/").text
    assert 'Next <span class="count">2<' in client.get(f"/matches/{soon}/").text
    assert client.get("/turns/next/").url == f"/matches/{soon}/"
    assert client.get(f"/turns/next/?besides={soon}").url == f"/matches/{later}/"


def test_the_page_fetches_only_the_players_own_lists(ada, ben, cy):
    client = cast.client_of(ada)
    address = re.search(r'hx-get="(/\?.+?)" hx-trigger="hint-matches from', client.get("/").text)[1]
    own, table = cast.match(ada, ben), open_table(cy, Plan(game="whot", players=2)).id

    answer = client.get(address, headers={"HX-Request": "true"})

    assert listed(answer, "own") == [own]
    assert table not in answer.text


def test_the_lobby_takes_no_more_queries_for_more_matches(ada, ben, cy):
    client, counts = cast.client_of(ada), []
    client.get("/")
    for _ in range(3):
        open_table(ben, Plan(game="whot", players=3))
        cast.match(ada, ben)
        cast.match(ben, cy)
        cast.move(cast.match(ada, "casual"), ada, "forfeit")
        with CaptureQueriesContext(connection) as queries:
            client.get("/")
        counts.append(len(queries))
    assert counts[1] == counts[2] <= counts[0]


@pytest.mark.parametrize("game", presenters())
def test_one_click_opens_a_table_with_the_games_defaults(ada, game):
    answer = cast.client_of(ada).post(f"/games/{game}/", {"against": "people"}, follow=True)

    match = Match.objects.get()
    assert "Invite a friend" in answer.text
    assert match.options == {option.key: option.default for option in match.rules.options}
    assert (match.status, match.is_private) == ("open", False)


def test_the_form_sets_seats_access_pace_and_house_rules(ada):
    form = {"whole": "", "players": 4, "access": "link", "pace": "live:20", "preset": "nigerian"}
    options = {"option_stack": "on", "option_hand_size": 6}

    page = cast.client_of(ada).post("/games/whot/", {**form, **options}, follow=True)

    match = Match.objects.get()
    assert (match.size, match.is_private, match.pace, match.turn_seconds) == (4, True, "live", 20)
    assert (match.options["stack"], match.options["hold_on"]) == (True, False)
    assert match.options["hand_size"] == 6
    assert "Live, 20 seconds a turn" in page.text


def test_a_table_that_cannot_be_comes_back_with_the_reason_and_the_form_kept(ada):
    form = {"whole": "", "players": 8, "option_hand_size": 12}

    page = cast.client_of(ada).post("/games/whot/", form)

    assert "at most 5" in page.text
    assert 'name="option_hand_size" value="12"' in page.text
    assert not Match.objects.exists()


def test_the_table_has_the_commitment_that_its_form_showed(ada):
    client = cast.client_of(ada)
    form = client.get("/games/nou/").text
    ticket, commitment = re.search(
        r'name="ticket" value="(.+?)" data-commitment="(\w+)"', form
    ).groups()

    page = client.post("/games/nou/", {"ticket": ticket, "word": "mine"}, follow=True)

    assert f'<code id="commitment">{commitment}<' in page.text
    assert Match.objects.get().seats.get().word == "mine"


def test_one_who_comes_too_late_for_a_seat_is_told_so(ada, ben, cy):
    url = f"/matches/{cast.match(ada, ben)}/"
    page = cast.client_of(cy).post(
        f"{url}join/", headers={"Referer": f"http://testserver{url}"}, follow=True
    )
    assert "The last seat has been taken" in page.text
    assert "You are watching" in page.text

import pytest
from django.test import Client
from django.utils import timezone

from lobby.boards import drawing
from lobby.matches.models import Match, Move
from lobby.matches.starting import seed_of
from lobby.tables.page import TablePage
from tests import cast

SCRIPT = {"HX-Request": "true"}


@pytest.fixture
def match(ada, ben):
    return cast.match(ada, ben, position=cast.SHORT_GAME)


@pytest.fixture
def url(match):
    return f"/matches/{match}/"


def test_a_move_is_a_form_post_and_posting_it_again_moves_once(url, ada):
    client = cast.client_of(ada)
    for _ in range(2):
        assert client.post(f"{url}move/", {"move": "market", "version": 0}).url == url
    assert Move.objects.count() == 1


@pytest.mark.parametrize(
    ("pace", "seconds", "shown"), [("turn", 3 * 86400, "2d 23h"), ("live", 10, "0:29")]
)
def test_a_page_with_no_script_shows_the_time_left(ada, ben, time_machine, pace, seconds, shown):
    time_machine.move_to(timezone.now(), tick=False)
    match = cast.match(ada, ben, pace=pace, turn_seconds=seconds)
    time_machine.shift(1)
    assert f">{shown}</time>" in cast.client_of(ada).get(f"/matches/{match}/").text


def test_a_form_can_build_a_move_from_several_fields(url, ada):
    cast.client_of(ada).post(f"{url}move/", {"move": ["play", "", "circle", "3"], "version": 0})
    assert Move.objects.get().text == "play circle 3"


@pytest.mark.parametrize(
    ("form", "status", "words"),
    [
        ({"move": "<b>", "version": 0}, 422, "move"),
        ({"move": "market", "version": 5}, 409, "moved on"),
        ({"move": "market", "version": "x"}, 400, "version"),
        ({"move": "x" * 70_000, "version": 0}, 422, "200 characters"),
    ],
)
def test_a_refused_move_comes_back_as_a_message(url, ada, form, status, words):
    client = cast.client_of(ada)

    page = client.post(
        f"{url}move/", form, headers={"Referer": f"http://testserver{url}"}, follow=True
    )
    answer = client.post(f"{url}move/", form, headers=SCRIPT)

    assert 'class="toast error"' in page.text
    assert (answer.status_code, words in answer.text) == (status, True)
    assert answer["Content-Type"].startswith("text/plain")
    assert not Move.objects.exists()


def test_a_move_without_the_csrf_token_is_refused(url, ada):
    client = Client(enforce_csrf_checks=True)
    client.force_login(ada)
    answer = client.post(f"{url}move/", {"move": "market", "version": 0})
    assert (answer.status_code, "That form had expired" in answer.text) == (403, True)


def test_a_question_mark_lists_the_moves(url, ada):
    page = cast.client_of(ada).post(f"{url}move/", {"move": "?", "version": 0}, follow=True)
    assert 'value="play circle 4"' in page.text


def test_each_reader_gets_their_own_log(match, url, ada, ben, client):
    cast.move(match, ada, "market")

    assert "You went to market and drew the cross 3." in cast.client_of(ada).get(url).text
    for other in (cast.client_of(ben), client):
        assert "Ada went to market" in other.get(url).text
        assert "cross 3" not in other.get(url).text


def test_no_page_of_a_running_match_has_its_seed_or_may_be_cached(match, url, ada):
    stored = Match.objects.get()
    secrets = [stored.secret, seed_of(stored, stored.seats.all()), stored.restore().dump()["key"]]
    for address, headers in ((url, {}), (url, SCRIPT), (f"{url}moves/", {}), ("/", {})):
        page = cast.client_of(ada).get(address, headers=headers)
        assert not any(secret in page.text for secret in secrets)
        assert page["Cache-Control"] == "no-store"


def test_a_page_with_no_socket_can_fetch_all_that_it_missed(ada, ben):
    match = cast.match(ada, ben)
    for number in range(30):
        cast.move(match, (ada, ben)[number % 2], "market")

    update = cast.client_of(ada).get(f"/matches/{match}/?version=2", headers=SCRIPT)

    assert [f'data-move="{n}"' in update.json()["log"] for n in (2, 3, 30)] == [False, True, True]


def test_one_who_comes_back_is_told_what_happened_meanwhile(match, url, ada, ben, wait):
    cast.move(match, ada, "circle 3")
    cast.move(match, ben, "market")
    assert "Since your last move" not in cast.client_of(ada).get(url).text

    wait(hours=5)

    summary = cast.client_of(ada).get(url).text.split("Since your last move")[1].split("</ol>")[0]
    assert "Ben went to market" in summary
    assert "You played" not in summary


def test_the_ending_speaks_to_each_viewer(match, url, ada, ben, client):
    cast.move(match, ben, "forfeit")

    winners, watchers = cast.client_of(ada).get(url).text, client.get(url).text

    assert ("You won!" in winners, "Rematch" in winners) == (True, True)
    assert ("Ada won." in watchers, "Rematch" in watchers) == (True, False)


def test_a_match_that_cannot_be_loaded_still_has_a_page(url, ada):
    Match.objects.update(snapshot="{}")
    assert "The game failed on our side" in cast.client_of(ada).get(url).text


@pytest.mark.parametrize("address", ["/matches/gone/", "/games/chess/", "/nowhere/"])
def test_what_is_not_there_gets_a_page_of_the_sites_own(client, address):
    page = client.get(address)
    assert (page.status_code, "Back to the lobby" in page.text) == (404, True)


def test_pages_allow_no_inline_or_foreign_code(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


def test_no_slot_in_a_tables_page_can_reach_a_hidden_card(url, ada):
    context = cast.client_of(ada).get(url).context
    given = str([context["match_state"], bytes(context["match_state"].snapshot), context["stage"]])
    assert "Ben" in given
    assert "star 5" not in given
    assert not any(isinstance(context[key], TablePage) for key in context.keys())  # noqa: SIM118


def test_a_board_is_given_no_card_that_its_viewer_may_not_see(match, ada, ben):
    match_state = cast.move(match, ada, "market")
    sight = drawing.sight_at_match(match_state, match_state.chair_of(ben.pk))
    given = str([sight, sight.steps])
    assert ("star 5" in given, "cross 3" in given, "circle 4" in given) == (True, False, False)

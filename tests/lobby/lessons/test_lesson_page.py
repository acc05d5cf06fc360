import re

import pytest

from lobby.access.admission import SETTINGS_ID
from lobby.access.models import SiteSettings
from lobby.accounts.models import Player
from lobby.boards.registry import presenter_of
from lobby.matches.models import Match

NOU = "/games/nou/lesson/"
LINKING_PAGES = ["/", "/games/nou/", "/games/nou/rules/"]


def play(client, address, move):
    return client.post(f"{address}move/", {"move": move}, headers={"HX-Request": "true"})


def lit_cards(html):
    return re.findall(r'name="move" value="(play [^"]+)"><svg class="playing-card"', html)


@pytest.mark.parametrize("page", LINKING_PAGES)
def test_a_newcomer_finds_the_lesson(client, page):
    assert f'href="{NOU}"' in client.get(page).text
    assert client.get(NOU).url == f"{NOU}1/"


def test_a_game_may_have_no_lesson(client, monkeypatch):
    monkeypatch.setattr(presenter_of("nou"), "lesson", None)
    assert client.get(NOU).status_code == 404
    assert [page for page in LINKING_PAGES if NOU in client.get(page).text] == []


def test_only_the_wanted_moves_are_lit(client):
    assert lit_cards(client.get(f"{NOU}2/").text) == ["play Kh"]


def test_a_script_gets_the_board_after_its_move_and_after_each_reply(client):
    answer = play(client, f"{NOU}1/", "3 of hearts").json()
    own, reply = (update["regions"]["stage"] for update in answer["updates"])
    assert answer["address"] == f"{NOU}1-0/"
    assert [update["revision"] for update in answer["updates"]] == [1, 2]
    assert "Top card: 3 of hearts" in own
    assert "Top card: 9 of hearts" in reply
    assert (lit_cards(own), lit_cards(reply)) == ([], ["play 9c"])
    assert "Play your 9 of clubs." not in own


@pytest.mark.parametrize(
    ("key", "move", "why"),
    [
        ("2", "Qh", "Not this time. Play your king of hearts."),
        ("2", "forfeit", "Not this time. Play your king of hearts."),
        ("2", "?", "Here you can type play Kh."),
        ("1-0-0", "take 3", "Not this time. Take a card."),
        ("4-0-0-0", "take", "That was this chapter's last move."),
    ],
)
def test_another_move_gets_a_pointer(client, key, move, why):
    answer = play(client, f"{NOU}{key}/", move)
    assert (answer.status_code, answer.text) == (422, why)


def test_an_illegal_move_gets_the_rules_own_reason(client):
    answer = play(client, f"{NOU}1/", "9c")
    assert answer.status_code == 422
    assert "heart" in answer.text
    assert "Not this time" not in answer.text


def test_one_line_can_make_several_wanted_moves(client):
    answer = play(client, "/games/catan/lesson/4-0/", "discard 3 wool 1 brick").json()
    [update] = answer["updates"]
    assert update["revision"] == 5
    assert "You discarded 1 brick and 3 wool." in update["log"]


@pytest.mark.parametrize(("key", "back"), [("2-0-0", "2-0"), ("2", "1")])
def test_back_takes_back_a_move_or_else_a_chapter(client, key, back):
    assert re.search(f'id="lesson-back"[^>]+href="{NOU}{back}/"', client.get(f"{NOU}{key}/").text)


@pytest.mark.parametrize("key", ["0", "5", "1-1", "4-0-0-0-0", "1-", "x", "1" * 5000])
def test_an_address_outside_the_lesson_is_not_found(client, key):
    assert client.get(f"{NOU}{key}/").status_code == 404
    assert play(client, f"{NOU}{key}/", "take").status_code == 404


def test_a_lesson_stores_nothing(client):
    assert client.post(f"{NOU}1/move/", {"move": "3h"}, follow=True).status_code == 200
    assert (Match.objects.count(), Player.objects.count()) == (0, 0)


def test_a_site_for_members_keeps_its_lessons_for_them(client):
    SiteSettings(pk=SETTINGS_ID, is_members_only=True).save()
    assert client.get(f"{NOU}1/").url.startswith("/accounts/login/")
    assert play(client, f"{NOU}1/", "3h").status_code == 403


def test_one_lesson_is_read_in_two_languages(client):
    for language, words in ("de", "Diesmal nicht."), ("en", "Not this time."):
        page = client.get("/games/nou/lesson/1/", headers={"Accept-Language": language})
        assert f'data-why-unlit="{words} ' in page.text
        assert ("play 3h" in re.search('placeholder="(.*?)"', page.text)[1]) == (language == "en")

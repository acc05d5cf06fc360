import pytest

from lobby.access.blocks import block
from lobby.accounts.models import Player
from lobby.chat import personal_data
from lobby.chat.lines import LINES_SHOWN, say
from lobby.chat.models import Line
from lobby.matches import seating
from lobby.matches.opening import Plan, open_table
from tests import cast
from tests.lobby.moderation.acting import (
    REASON,
    SCRIPTED,
    as_guest,
    on_match,
    on_player,
    sign_up,
)
from tests.lobby.queries import count_queries


@pytest.fixture
def table(ada, ben):
    return cast.match(ada, ben)


def send(client, table, text):
    return client.post(f"/matches/{table}/chat/", {"text": text}, headers=SCRIPTED)


def heard(reader, table, **query):
    page = cast.client_of(reader).get(f"/matches/{table}/chat/", query)
    return [said.line.text for said in page.context["chat"].lines]


def test_players_hear_the_spectators_only_after_the_end(table, ada, ben, cy):
    send(cast.client_of(ada), table, "hello")
    send(cast.client_of(cy), table, "she is bluffing")
    assert heard(cy, table) == ["hello", "she is bluffing"]
    assert heard(ben, table) == ["hello"]
    assert "bluffing" not in cast.client_of(ben).get(f"/matches/{table}/").text
    cast.move(table, ada, "forfeit")
    assert heard(ben, table) == ["hello", "she is bluffing"]


def test_the_waiting_room_has_chat_and_sitting_down_leaves_the_spectators(ada, ben, cy):
    table = open_table(ada, Plan(game="whot", players=3)).id
    say(table, ada, "one more?")
    say(table, cy, "watching")
    assert heard(ben, table) == ["one more?", "watching"]
    seating.join(table, ben)
    assert heard(ben, table) == ["one more?"]
    assert "one more?" in cast.client_of(ben).get(f"/matches/{table}/").text


def test_a_visitor_reads_but_cannot_write(client, table, ada):
    say(table, ada, "hello")
    assert "hello" in client.get(f"/matches/{table}/").text
    assert send(client, table, "hi").status_code == 403


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\ufeff  well\r\n played\0 ", "well played"),
        ("\u202eolleh", "olleh"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("é" * 500, "é" * 500),
    ],
)
def test_a_line_is_tidied(table, ada, typed, kept):
    assert say(table, ada, typed).text == kept


@pytest.mark.parametrize(
    ("text", "why"), [("x" * 501, "at most 500"), ("", "Type something"), (" \u200b", "Type")]
)
def test_a_line_that_is_too_long_or_blank_is_refused(table, ada, text, why):
    assert why in send(cast.client_of(ada), table, text).text
    assert not Line.objects.all()


def test_there_is_no_chat_without_a_table(ada):
    assert send(cast.client_of(ada), "nothing", "hello").status_code == 404


def test_the_line_after_twenty_in_a_minute_must_wait(wait, table, ada):
    client = cast.client_of(ada)
    *allowed, refused = [send(client, table, "go") for _ in range(21)]
    assert {answer.status_code for answer in allowed} == {204}
    assert (refused.status_code, "20 chat lines a minute" in refused.text) == (429, True)
    wait(seconds=int(refused["Retry-After"]))
    assert send(client, table, "go").status_code == 204


def test_with_no_script_a_line_is_sent_by_form_and_a_refused_one_is_shown_again(table, ada):
    client, address = cast.client_of(ada), f"/matches/{table}/chat/"
    assert client.post(address, {"text": "hello", "at_table": ""}).url == f"/matches/{table}/"
    refused = client.post(address, {"text": "y" * 501})
    assert (refused.status_code, f'value="{"y" * 501}"' in refused.text) == (413, True)


def test_a_muted_player_is_told_why(staff, table, ben):
    on_player(cast.client_of(staff), ben, "mute", span="ever")
    client = cast.client_of(ben)
    assert send(client, table, "hello").text == f"You are muted for good. Reason: {REASON}"
    assert "You are muted" in client.get(f"/matches/{table}/").text


def test_a_hidden_line_is_gone_for_everyone_until_it_is_restored(staff, table, ada, ben):
    line, desk = say(table, ben, "rude"), cast.client_of(staff)
    on_match(desk, table, "hide", line=line.pk)
    assert heard(ada, table) == heard(ben, table) == []
    on_match(desk, table, "hide", line=line.pk, restore="on")
    assert heard(ada, table) == ["rude"]


def test_a_block_hides_lines_from_the_blocker_and_gives_nothing_away(table, ada, ben):
    say(table, ada, "hello")
    say(table, ben, "rude")
    block(ada, ben)
    assert (heard(ada, table), heard(ben, table)) == (["hello"], ["hello", "rude"])


def test_history_goes_back_page_by_page_in_the_same_queries(table, ada, ben):
    client, address = cast.client_of(ben), f"/matches/{table}/chat/"
    say(table, ada, "first")
    before = count_queries(client, address)
    lines = Line.objects.bulk_create(
        Line(match_id=table, room="table", author=ada, text="more") for _ in range(LINES_SHOWN)
    )
    assert count_queries(client, address) == before
    assert f"?before={lines[0].pk}" in client.get(address).text
    assert heard(ben, table, before=lines[0].pk) == ["first"]


def test_a_guests_lines_follow_them_into_an_account(table):
    _, client = as_guest()
    send(client, table, "hello")
    sign_up(client, "Fresh")
    assert Line.objects.get().author == Player.objects.get(username="Fresh")


def test_a_player_takes_and_erases_only_their_own_lines(table, ada, ben):
    say(table, ada, "mine")
    say(table, ben, "his")
    assert [line["text"] for line in personal_data.export(ada)["chat"]] == ["mine"]
    personal_data.erase(ada)
    assert heard(ben, table) == ["his"]

import html
import re
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.db import connection, connections

from lobby.matches import seating
from lobby.matches.deal import Ticket
from lobby.matches.opening import Plan, open_table
from lobby.notes.models import Note
from tests import cast


@pytest.fixture
def url(ada, ben):
    return f"/matches/{cast.match(ada, ben)}/"


def test_notes_are_shown_to_their_writer_alone_and_as_text(url, ada, ben, client):
    cast.client_of(ada).post(f"{url}notes/", {"text": "No stars\r\n</textarea><b>"})

    assert "No stars\n&lt;/textarea&gt;&lt;b&gt;" in cast.client_of(ada).get(url).text
    assert "No stars" not in cast.client_of(ben).get(url).text + client.get(url).text


def test_only_players_keep_notes(url, cy, client):
    for stranger in (cast.client_of(cy), client):
        assert stranger.post(f"{url}notes/", {"text": "Hello"}).status_code == 403


def test_notes_past_the_limit_leave_the_old_ones(url, ada):
    writer = cast.client_of(ada)
    writer.post(f"{url}notes/", {"text": "x" * 5000})

    assert writer.post(f"{url}notes/", {"text": "y" * 5001}).status_code == 413
    assert Note.objects.get().text == "x" * 5000


def save(writer, url, text, base):
    return writer.post(f"{url}notes/", {"text": text, "base": base}, headers={"HX-Request": "true"})


@pytest.mark.parametrize(
    ("base", "phone", "laptop", "kept"),
    [
        ("", "No stars", "Holds a 2", "Holds a 2\nNo stars"),
        ("a\nb", "a\nb\nc", "a\r\nb\r\nd", "a\nb\nd\nc"),
        ("a\nb", "a\nB", "a\nb", "a\nB"),
        ("a\nb", "b", "a\nb\nc", "b\nc"),
        ("a\nb", "a\nb\nc", "", "c"),
        ("a", "a star 1", "a star 12", "a star 12\na star 1"),
        ("a", "a star", "a star 12", "a star 12"),
        ("2", "2\n2", "2\nb", "2\nb\n2"),
    ],
)
def test_notes_from_two_devices_are_merged(url, ada, base, phone, laptop, kept):
    writer = cast.client_of(ada)
    save(writer, url, base, "")
    save(writer, url, phone, base)
    answer = save(writer, url, laptop, base)
    assert Note.objects.get().text == kept
    assert answer.json() == {"text": kept}


def test_a_page_says_which_notes_it_began_with_so_that_they_can_be_replaced(url, ada):
    writer = cast.client_of(ada)
    save(writer, url, 'An "old"\nplan', "")
    base = re.search('name="base" value="(.*?)"', writer.get(url).text, re.DOTALL)[1]
    save(writer, url, "A new one", html.unescape(base))
    assert Note.objects.get().text == "A new one"


def test_two_full_notes_are_both_kept_and_a_third_is_handed_back(url, ada):
    writer = cast.client_of(ada)
    for letter in "xyz":
        answer = writer.post(f"{url}notes/", {"text": letter * 5000}, headers={"Referer": url})
    assert Note.objects.get().text.split() == ["y" * 5000, "x" * 5000]
    assert answer.status_code == 409
    assert "z" * 5000 in answer.text


def test_notes_that_arrive_after_leaving_are_handed_back(ada, ben):
    match_id = open_table(ada, Plan(game="whot", players=3), ticket=Ticket.new()).id
    seating.join(match_id, ben)
    seating.leave(match_id, ben)
    url = f"/matches/{match_id}/"
    answer = cast.client_of(ben).post(f"{url}notes/", {"text": "Mine"}, headers={"Referer": url})
    assert (answer.status_code, "Mine</textarea>" in answer.text) == (403, True)


@pytest.mark.django_db(transaction=True)
def test_leaving_waits_for_a_note_that_is_being_saved(ada, ben):
    match_id = open_table(ada, Plan(game="whot", players=3), ticket=Ticket.new()).id
    seating.join(match_id, ben)
    writer, leaving = cast.client_of(ben), []

    def leave():
        try:
            seating.leave(match_id, ben)
        finally:
            connections.close_all()

    def leave_once_the_seat_is_found(execute, sql, *arguments):
        result = execute(sql, *arguments)
        if 'FROM "matches_seat"' in sql and not leaving:
            leaving.append(pool.submit(leave))
            wait(leaving, timeout=0.3)
        return result

    with ThreadPoolExecutor() as pool, connection.execute_wrapper(leave_once_the_seat_is_found):
        assert save(writer, f"/matches/{match_id}/", "Bye", "").status_code == 200
    leaving[0].result()
    assert not Note.objects.exists()

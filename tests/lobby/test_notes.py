import pytest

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

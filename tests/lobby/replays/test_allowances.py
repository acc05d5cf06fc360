"""No record, however long, lets a visitor tie up the server."""

import pytest

import games
from lobby.replays import allowances, timeline_cache
from lobby.replays.timeline import MOST_SAMPLES

pytestmark = pytest.mark.usefixtures("wait")


@pytest.fixture(scope="module")
def long_record():
    """5,000 moves of a game that nobody tries to win."""
    table = games.start("whot", 2, 1)
    while table.version < 5000:
        seat = table.must_act()[0]
        moves = table.legal_moves(seat)
        table.play(seat, "market" if len(table.view(seat)["hand"]) < 8 else moves[0])
    return table.record()


def cold(client, url, address="10.0.0.1"):
    timeline_cache.clear()
    return client.get(url, REMOTE_ADDR=address).status_code


def test_a_long_records_page_is_no_larger_than_a_short_ones(client, upload, long_record):
    [(url, _)] = upload(long_record).redirect_chain
    assert client.get(url, {"move": 2500}).text.count('<li id="move-') <= 150
    assert len(timeline_cache.find(url.split("/")[-2]).scores) <= MOST_SAMPLES + 2


def test_one_address_can_have_only_so_many_moves_replayed(
    client, upload, long_record, monkeypatch, wait
):
    monkeypatch.setattr(allowances, "THOUSANDS_OF_MOVES_A_MINUTE", 10)
    [(url, _)] = upload(long_record).redirect_chain
    assert [cold(client, url) for _ in range(3)] == [200, 200, 429]
    assert cold(client, url, "10.0.0.2") == 200
    assert client.get(url, REMOTE_ADDR="10.0.0.1").status_code == 200  # It is warm now.
    wait(minutes=1)
    assert cold(client, url) == 200


def test_long_records_share_an_allowance_that_short_ones_do_not_need(
    client, upload, long_record, finished, monkeypatch
):
    monkeypatch.setattr(allowances, "SITE_THOUSANDS_OF_MOVES_A_MINUTE", 10)
    [(url, _)] = upload(long_record).redirect_chain
    assert [cold(client, url, f"10.0.0.{n}") for n in (1, 2)] == [200, 429]
    assert cold(client, f"/matches/{finished}/replay/") == 200


def test_the_cache_drops_the_timeline_longest_unused(client, upload, long_record, monkeypatch):
    monkeypatch.setattr(timeline_cache, "MOST_MOVES", 10_000)
    first, second = (upload(long_record).redirect_chain[0][0] for _ in range(2))
    client.get(first)
    upload(long_record)
    assert [bool(timeline_cache.find(url.split("/")[-2])) for url in (first, second)] == [
        True,
        False,
    ]


def test_steps_have_a_rate_limit(client, finished, monkeypatch):
    monkeypatch.setattr(allowances, "STEPS_A_MINUTE", 2)
    answers = [client.get(f"/matches/{finished}/replay/") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]


def test_uploads_have_a_rate_limit_that_refused_ones_count_against(upload, monkeypatch):
    monkeypatch.setattr(allowances, "UPLOADS_AN_HOUR", 2)
    assert [upload(b"{").status_code for _ in range(3)] == [422, 422, 429]

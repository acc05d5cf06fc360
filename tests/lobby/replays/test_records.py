import copy
import html
import json

import pytest
from django.apps import apps

import games
from lobby.matches.models import Seat
from lobby.replays import timeline_cache, uploads
from lobby.replays.files import MAX_RECORD_BYTES, read_record_file, record_file
from lobby.replays.models import Upload
from tests import cast


def test_a_finished_match_downloads_as_its_record(client, finished, record):
    response = client.get(f"/matches/{finished}/record/")
    assert response["Content-Disposition"].startswith('attachment; filename="whot-20')
    assert response.json() == record


def test_the_longest_match_downloads_within_the_limit_for_uploads(record):
    move = {**record["moves"][0], "move": "offer 1 lumber 1 brick for 1 ore"}
    data = record_file({**record, "moves": [move] * 50_000})
    assert len(data) <= MAX_RECORD_BYTES
    assert len(read_record_file(data)["moves"]) == 50_000


def test_the_proof_page_shows_the_checks_and_the_seating(client, finished, record):
    text = client.get(f"/matches/{finished}/proof/").text
    assert "This record checks out" in text
    assert text.count(" data-proved") == 5
    for shown in (record["seed"], record["proof"]["commitment"], "Ada word"):
        assert shown in text


def test_the_proof_page_notices_a_result_changed_in_the_database(client, finished):
    Seat.objects.update(place=1)
    assert "but the moves give" in client.get(f"/matches/{finished}/proof/").text


def test_a_download_saved_again_uploads_and_shows_the_same_board(client, finished, record, upload):
    def board(url):
        timeline_cache.clear()
        text = client.get(url, {"move": 9, "view": 1}).text
        return text[text.index('<ol id="log">') :].split("</ol>")[0], text.count("<use ")

    response = upload(json.dumps(record, indent=3).replace("\n", "\r\n").encode("utf-16"))
    [(url, _)] = response.redirect_chain
    assert '<span class="tag gold">Upload</span>' in response.text
    assert board(url) == board(f"/matches/{finished}/replay/")


def test_an_upload_writes_only_itself_and_its_expiry(record, upload):
    def rows():
        return {model.__name__: list(model.objects.values()) for model in apps.get_models()}

    before = rows()
    assert "This record checks out" in upload(record, check="").text
    assert {name for name, now in rows().items() if now != before[name]} == {"Upload", "Job"}


@pytest.mark.parametrize("game", games.names())
def test_an_uploads_names_are_text(client, upload, game):
    table = games.start(game, 2, 1)
    table.play(0, table.legal_moves(0)[0])
    response = upload({**table.record(), "names": ['"><xss {{ 7*7 }}\0', " "]})
    [(url, _)] = response.redirect_chain
    for page in ("?view=0&move=1", "?view=1", "?view=all&advice=on", "proof/"):
        text = client.get(url + page).text
        assert "<xss" not in text
        assert '"><xss {{ 7*7 }}' in html.unescape(text)
        assert "Seat 1" in text


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda it: it["moves"][6].update(move="play <b>"), "Move 7 (&#x27;play &lt;b&gt;"),
        (lambda it: it["moves"][1].pop("seat"), "(move 2)"),
        (lambda it: it.update(game="chess"), "no game &#x27;chess"),
        (lambda it: it.update(players=10**12), "is for 2 to 8 players"),
        (lambda it: it.update(names=["Ada"]), "names needs an entry"),
        (lambda it: it.update(names=["A" * 41] * 3), "$.names[0]"),
        (lambda it: it.update(result=[1, 1, 1]), "but the moves give"),
        (lambda it: it.update(seed="x" * 40_000), "seed can be at most"),
        (lambda it: it.update(position={"draw": ["star 1"] * 999}), "position can be at most"),
        (lambda it: it.update(note="x" * 5_000_000), "at most 5 MB"),
    ],
)
def test_a_damaged_upload_is_refused_with_the_move_or_field(record, upload, damage, reason):
    damage(record)
    response = upload(record)
    assert (response.status_code, Upload.objects.count()) == (422, 0)
    assert reason in response.text


def test_no_value_in_any_field_breaks_the_page(record, upload, monkeypatch):
    monkeypatch.setattr("lobby.replays.allowances.UPLOADS_AN_HOUR", 1000)
    plain = games.start("whot", 2, position=cast.SHORT_GAME).record()
    for original in (record, plain):
        for field in {*record, "position", "setups"}:
            for value in (None, -1, 10**30, "\0", [], [[1], {}], {"a": 1}):
                damaged = {**copy.deepcopy(original), field: value}
                assert upload(damaged).status_code in (200, 422), (field, value)


def test_a_form_with_no_file_says_so(client):
    assert "file first" in client.post("/records/").text


def test_an_upload_expires_after_a_week(client, record, upload, wait):
    [(url, _)] = upload(record).redirect_chain
    wait(days=6, hours=23)
    assert client.get(url).status_code == 200
    wait(hours=1)
    assert (client.get(url).status_code, Upload.objects.count()) == (404, 0)


def test_the_oldest_upload_makes_room_for_a_new_one(client, record, upload, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_KEPT", 2)
    urls = [upload(record).redirect_chain[0][0] for _ in range(3)]
    assert [client.get(url).status_code for url in urls] == [404, 200, 200]

import json
import threading
import unicodedata
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from django.test import override_settings

import games
from lobby.access.models import SiteSettings
from lobby.matches import signatures
from lobby.matches.records import record_of
from lobby.replays import timeline_cache
from lobby.replays.files import record_file
from lobby.replays.models import Upload
from tests.lobby.replays import dealt

UNPROVED = "the players and the result are not proved"


@pytest.fixture
def record(ada, ben):
    return record_of(dealt.play(dealt.match(ada, ben)))


@pytest.fixture
def key(client):
    return client.get("/records/key/").text.strip()


@pytest.fixture
def site(client):
    """The address of a server that gives this site's key, and its pages by path."""
    pages = {"/records/key/": client.get("/records/key/").content}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in pages else 404)
            self.end_headers()
            self.wfile.write(pages.get(self.path, b""))

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", pages
        server.shutdown()


def forfeit_by_the_winner(record):
    winner = record["result"].index(1)
    table = games.replay({**record, "moves": record["moves"][:-1]})
    table.forfeit(winner)
    record["moves"][-1].update(table.record()["moves"][-1])
    record["result"] = table.result


def signed_elsewhere(record):
    with override_settings(SECRET_KEY="the key of somebody else" * 2):
        return signatures.signed(record)


def stripped(record):
    return {name: it for name, it in record.items() if name != "signature"}


EDITS = {
    "names swapped": lambda it: it["names"].reverse(),
    "names dropped": lambda it: it.pop("names"),
    "winner forfeits": forfeit_by_the_winner,
    "called voided": lambda it: it.update(ending="voided", result=None),
    "date": lambda it: it.update(ended_at="2001-01-01T00:00:00.000+00:00"),
    "a move's time": lambda it: it["moves"][0].pop("at"),
    "a move's maker": lambda it: it["moves"][0].update(by="bot"),
    "field added": lambda it: it.update(setups=[None, None]),
    "names left uncovered": lambda it: (
        it["names"].reverse(),
        it["signature"]["fields"].remove("names"),
    ),
    "key": lambda it: it["signature"].update(key="f" * 64),
    "value": lambda it: it["signature"].update(value="0" * 128),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_signed_record_that_was_edited_is_refused(record, upload, verify, edit):
    edit(record)
    assert "edited after it was signed" in upload(record, check="").text
    assert not Upload.objects.exists()
    with pytest.raises(SystemExit, match="edited after it was signed"):
        verify(record)


@pytest.mark.parametrize("disguise", [stripped, signed_elsewhere])
@pytest.mark.parametrize("edit", ["names swapped", "winner forfeits"])
def test_an_edit_without_the_sites_signature_earns_no_tick_for_its_result(
    record, upload, verify, key, edit, disguise
):
    EDITS[edit](record)
    forged = disguise(record)
    page = upload(forged, check="")
    proved = [it.subject for it in page.context["verdict"].findings if it.is_proved]
    assert proved == ["Commitment", "Seed", "Moves"]
    for said in (page.text, verify(forged)):
        assert UNPROVED in said
        assert "checks out" not in said
    with pytest.raises(SystemExit, match=r"not signed|not that site's"):
        verify(forged, "--key", key)


def test_another_signature_under_the_sites_key_is_refused(record, upload, key):
    record["names"].reverse()
    forged = signed_elsewhere(record)
    forged["signature"]["key"] = key
    assert upload(forged).status_code == 422


def test_the_key_in_the_file_proves_nothing_until_the_site_gives_it_too(record, verify, key):
    alone, compared = verify(record), verify(record, "--key", key.upper())
    assert "note  Signature" in alone
    assert "note  Result" in alone
    assert "ok    Signature" in compared
    assert "ok    Result" in compared
    with pytest.raises(SystemExit, match="64 hexadecimal digits"):
        verify(record, "--key", "")


def test_the_command_fetches_the_key_from_the_site_that_is_named(record, verify, site):
    url, pages = site
    assert "This record checks out" in verify(record, "--site", f"{url}/matches/abc/")
    with pytest.raises(SystemExit, match="not that site's"):
        verify(signed_elsewhere(record), "--site", url)
    pages["/records/key/"] = b"<h1>Welcome</h1>"
    with pytest.raises(SystemExit, match="is not a key"):
        verify(record, "--site", url)
    pages.clear()
    with pytest.raises(SystemExit, match=r"Cannot fetch .* 404"):
        verify(record, "--site", url)
    with pytest.raises(SystemExit, match="begins with https"):
        verify(record, "--site", "club")


def test_a_site_for_members_only_still_gives_anyone_its_key(client, record):
    SiteSettings.objects.update_or_create(pk=1, defaults={"is_members_only": True})
    assert client.get("/records/key/").text == record["signature"]["key"] + "\n"


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16", "utf-32"])
def test_saving_a_record_again_keeps_its_signature(client, record, upload, encoding):
    record = signatures.signed({**record, "names": ["Zoë 🂡", "Bayọ̀"], "later": [2.0, 0.5]})
    text = json.dumps(record, indent="\t", sort_keys=True, ensure_ascii=encoding == "ascii")
    text = unicodedata.normalize("NFD", text).replace("\n", "\r\n").replace("\t2.0,", "\t2,")
    [(url, _)] = upload(text.encode(encoding), check="").redirect_chain
    timeline_cache.clear()
    assert "This record checks out" in client.get(url).text


def test_an_unknown_field_is_passed_over_unless_it_was_signed(record, upload):
    record["comment"] = record["moves"][0]["comment"] = "A bold start"
    assert "This record checks out" in upload(record, check="").text
    assert upload({**signatures.signed(record), "comment": "A weak start"}).status_code == 422


def test_a_download_that_leaves_out_its_times_is_signed_without_them(
    record, verify, key, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr("lobby.replays.files.MAX_RECORD_BYTES", 100)
        shorter = json.loads(record_file(record))
    assert "at" not in shorter["moves"][0]
    assert "This record checks out" in verify(shorter, "--key", key)

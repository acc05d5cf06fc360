import json
import pickle

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from lobby.matches.records import record_of
from lobby.replays import advice, searches, timeline_cache
from lobby.work import processes
from tests.lobby.replays import dealt


@pytest.fixture(autouse=True)
def _empty_cache():
    timeline_cache.clear()
    advice.forget()


@pytest.fixture(autouse=True)
def _quick_searches(monkeypatch):
    """In this process, but with all that passes between the two pickled."""

    def run(*call):
        function, *arguments = pickle.loads(pickle.dumps(call))
        return pickle.loads(pickle.dumps(function(*arguments)))

    monkeypatch.setattr(processes.BACKGROUND, "run", run)
    monkeypatch.setattr(searches, "EFFORT", 0.01)


@pytest.fixture
def finished(ada, ben, cy):
    return dealt.play(dealt.match(ada, ben, cy))


@pytest.fixture
def record(finished):
    return record_of(finished)


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(record, *arguments):
        path = tmp_path / "record.json"
        path.write_text(json.dumps(record))
        call_command("verify", str(path), *arguments)
        return capsys.readouterr().out

    return verify


@pytest.fixture
def upload(client):
    def upload(record, **fields):
        data = record if isinstance(record, bytes) else json.dumps(record).encode()
        file = SimpleUploadedFile("record.json", data)
        return client.post("/records/", {"record": file, **fields}, follow=True)

    return upload

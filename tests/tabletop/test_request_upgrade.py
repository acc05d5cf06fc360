"""Earlier releases kept a proposed pace in columns of its own."""

import json
import sqlite3
import zipfile
from contextlib import closing

from tests.recorded.keeping import FOLDER
from tests.server import DATABASE, Server

TABLE = "ysuqwaiuz452ik6p"
PROPOSED = f"""
UPDATE matches_match SET status = 'playing', pace = 'untimed', proposed_pace = 'live',
    proposed_seconds = 30 WHERE id = '{TABLE}';
UPDATE matches_seat SET agrees_to_pace = (number = 1) WHERE match_id = '{TABLE}';
"""


def test_an_upgrade_keeps_a_proposed_pace_and_looks_at_an_untimed_match(tmp_path):
    with zipfile.ZipFile(FOLDER / "site-0.1.0.zip") as first:
        first.extract(DATABASE, tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(PROPOSED)

    server = Server(tmp_path)
    server.manage("migrate")

    [(stored,)] = server.query("SELECT proposal FROM matches_match WHERE id = ?", TABLE)
    proposal = json.loads(stored)
    assert (proposal["kind"], proposal["terms"]) == ("pace", {"pace": "live", "seconds": 30})
    assert (proposal["seat"], proposal["agreed"], proposal["waiting_for"]) == (1, [1], [0])
    assert server.query("SELECT 1 FROM work_job WHERE kind = 'alarm' AND subject = ?", TABLE)

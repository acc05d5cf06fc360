"""The first release kept no seat for a challenge, which was a private table and no more."""

import sqlite3
import zipfile
from contextlib import closing

from tests.recorded.keeping import FOLDER
from tests.server import DATABASE, Server

TABLE = "ysuqwaiuz452ik6p"
WAITING_CHALLENGE = f"""
UPDATE matches_match SET status = 'open', is_private = 1 WHERE id = '{TABLE}';
DELETE FROM matches_seat WHERE match_id = '{TABLE}' AND player_id = 2;
INSERT INTO matchmaking_challenge (match_id, is_declined, challenged_id, challenger_id)
    VALUES ('{TABLE}', 0, 2, 1);
"""


def test_an_upgrade_keeps_the_seat_of_a_waiting_challenge(tmp_path):
    with zipfile.ZipFile(FOLDER / "site-0.1.0.zip") as first:
        first.extract(DATABASE, tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(WAITING_CHALLENGE)

    Server(tmp_path).manage("migrate")

    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        kept = database.execute("SELECT match_id, player_id FROM matches_match_kept_for")
        assert kept.fetchall() == [(TABLE, 2)]

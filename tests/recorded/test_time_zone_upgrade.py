"""The first release kept a time zone with the quiet hours, and its clocks ran through the night."""

import sqlite3
import zipfile
from contextlib import closing

from tests.recorded.keeping import FOLDER
from tests.server import DATABASE, Server

STORED = """
DELETE FROM notifications_preferences;
INSERT INTO notifications_preferences (player_id, muted, time_zone)
    VALUES (1, '[]', 'Africa/Lagos'), (2, '[]', 'UTC');
"""


def test_a_chosen_zone_is_kept_and_so_are_the_terms_of_old_matches(tmp_path):
    with zipfile.ZipFile(FOLDER / "site-0.1.0.zip") as first:
        first.extract(DATABASE, tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(STORED)
    site = Server(tmp_path)

    site.manage("migrate")

    zones = site.query("SELECT time_zone, has_chosen_time_zone FROM accounts_player ORDER BY id")
    assert zones == [("Africa/Lagos", True), ("UTC", False)]
    assert site.query("SELECT DISTINCT language FROM accounts_player") == [("",)]
    assert site.query("SELECT DISTINCT asked_night_stop FROM matches_match") == [(False,)]

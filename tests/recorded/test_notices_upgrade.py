"""The first release stored notices, the names of devices and their failures as English."""

import sqlite3
import zipfile
from contextlib import closing

from tests.recorded.keeping import FOLDER
from tests.server import DATABASE, Server

STORED = """
DELETE FROM notifications_notice;
INSERT INTO notifications_notice (player_id, kind, text, url, created_at, is_read, is_routed)
    VALUES (1, 'staff', 'Reason: {rude} 100%', '', '2026-01-01', 0, 1);
INSERT INTO notifications_destination
    (player_id, channel, address, service, device, keys, added_at, failures, problem, is_stopped)
    VALUES (1, 'push', 'a', '', 'A browser on Mac', '{}', '2026-01-01', 1, 'Down (503).', 0);
"""
READ = """
from lobby.notifications.models import Destination, Notice
device = Destination.objects.get(address="a")
print(Notice.objects.get(), device, device.problem, sep="|")
"""


def test_they_read_as_they_did(tmp_path):
    with zipfile.ZipFile(FOLDER / "site-0.1.0.zip") as first:
        first.extract(DATABASE, tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(STORED)
    site = Server(tmp_path)

    site.manage("migrate")

    read = site.manage("shell", "--no-imports", "-c", READ)
    assert read.strip() == "Reason: {rude} 100%|A browser on Mac|Down (503)."

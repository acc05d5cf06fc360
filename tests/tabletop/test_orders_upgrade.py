"""Earlier releases had one preference for all of a player's matches."""

import json
import sqlite3
import zipfile
from contextlib import closing

from tests.recorded.keeping import FOLDER
from tests.server import DATABASE, Server

SPARED = """
UPDATE accounts_player SET plays_forced_moves = id = (SELECT min(player_id) FROM matches_seat);
UPDATE matches_match SET status = 'playing' WHERE status = 'finished';
"""
ORDERS = """
SELECT game, orders, player_id = (SELECT min(player_id) FROM matches_seat) FROM matches_seat
JOIN matches_match ON match_id = matches_match.id WHERE status = 'playing'
"""


def test_an_upgrade_turns_forced_moves_into_orders(tmp_path):
    with zipfile.ZipFile(FOLDER / "site-0.1.0.zip") as first:
        first.extract(DATABASE, tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(SPARED)

    server = Server(tmp_path)
    server.manage("migrate")

    seats = server.query(ORDERS)
    given = {game: json.loads(orders) for game, orders, was_spared in seats if was_spared}
    assert (given["catan"], given["whot"]) == (["roll", "decline-unpayable"], ["forced"])
    assert {orders for _, orders, was_spared in seats if not was_spared} == {"[]"}

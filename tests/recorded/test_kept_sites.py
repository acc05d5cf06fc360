"""Every release's database opens whole in this one, and its matches go on."""

import zipfile

import httpx
import pytest

import games
from tests.recorded.keeping import FOLDER, MOVES_MADE, PEOPLE
from tests.server import PLAIN_HTTP, Server

BACKUPS = pytest.mark.parametrize(
    "backup", sorted(FOLDER.glob("site-*.zip")), ids=lambda it: it.stem
)
MOVES_PLAYED_ON = 10


def play_on(clients, path):
    """Some moves more, and then a resignation if the game is not over by then."""
    for number in range(MOVES_PLAYED_ON + 1):
        seen = [client.get(path).json() for client in clients]
        if seen[0]["result"]:
            break
        client, match = next(
            pair for pair in zip(clients, seen, strict=True) if pair[1]["legal_moves"]
        )
        text = games.bot(match["game"], "casual", 1).choose(match["view"], match["legal_moves"])
        move = {
            "move": text if number < MOVES_PLAYED_ON else "forfeit",
            "version": match["version"],
        }
        client.post(f"{path}/moves", json={**move, "key": str(number)}).raise_for_status()
    return clients[0].get(f"{path}/record").json()


@BACKUPS
def test_a_kept_database_is_migrated_and_its_matches_go_on(backup, tmp_path):
    with zipfile.ZipFile(backup) as archive:
        archive.extract("tabletop.sqlite3", tmp_path)

    with Server(tmp_path, TABLETOP_MOVES_A_SECOND="1000") as site:
        running = site.query("SELECT id, game FROM matches_match WHERE status = 'playing'")
        tokens = [site.manage("token", name).split()[-1] for name in PEOPLE]
        clients = [
            httpx.Client(base_url=site.url, headers={"Authorization": f"Bearer {it}"}, **PLAIN_HTTP)
            for it in tokens
        ]
        for match_id, _ in running:
            assert 'id="board"' in site.get(f"/matches/{match_id}/").text
            record = play_on(clients, f"/api/v1/matches/{match_id}")
            assert len(record["moves"]) > MOVES_MADE
            assert games.replay(record).result == record["result"]
        for client in clients:
            client.close()

    assert sorted(game for _, game in running) == ["catan", "gwent", "nou", "whot"]


@BACKUPS
def test_a_kept_backup_restores_with_its_decks_and_chat(backup, tmp_path):
    site = Server(tmp_path)
    site.manage("restore", backup)
    assert site.query("SELECT count(*) FROM gwent_saveddeck") == [(1,)]
    assert site.query("SELECT text FROM chat_line") == [("Well played",)]

"""A real site that is started with a game, without it, and with it again."""

from tests.server import Server
from tests.sockets import hear, table_socket
from tests.tabletop.test_outside_game import EXAMPLES, install


def test_a_match_waits_for_its_game_to_be_installed_again(tmp_path_factory, tmp_path):
    installed = install(tmp_path_factory, EXAMPLES / "outbid")
    with Server(tmp_path, **installed) as server:
        scene = server.scene("Ada", "Ben", game="outbid", pace="live", turn_seconds=600)

    def page(server, path):
        return server.get(path, Cookie=server.cookie(scene.sessions["Ada"])).text

    with Server(tmp_path) as server:
        assert "not installed: outbid (1)" in server.log
        assert "Outbid has been taken off this site" in page(server, "/notices/")
        assert "Outbid is not installed" in page(server, f"/matches/{scene.id}/")
        with table_socket(server, scene, "Ada") as socket:
            assert hear(socket, "state", "closed")["type"] == "closed"

    with Server(tmp_path, **installed) as server:
        assert "Outbid is back" in page(server, "/notices/")
        assert "Bid a card for" in page(server, f"/matches/{scene.id}/")
        assert "Traceback" not in server.log

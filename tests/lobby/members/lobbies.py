from lobby.tables.lobby_page import Viewer, public_lists


def lobby(viewer):
    seen = Viewer.of(viewer)
    return [it.removeprefix("open-") for it in public_lists([seen])[seen][0].rows]

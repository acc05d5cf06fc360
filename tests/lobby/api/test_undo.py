import games
from tests import cast

DEAL = {**cast.SHORT_GAME, "hands": [["circle 3", "circle 4", "star 3"], ["star 5", "star 7"]]}


def test_a_program_asks_declines_and_agrees(api, ada, ben, cy):
    match = cast.match(ada, ben, position=DEAL, rated=False)
    first, second, path = api(ada), api(ben), f"/matches/{match}/undo"
    moved = first.move(match, "circle 3", 0).json()
    assert (moved["can_undo"], moved["undo"]) == (True, None)
    assert second.post(path, {"version": 1}).json() == {"detail": "You have no move to undo."}
    assert second.post(path, {"version": 1, "agree": False}).status_code == 409
    assert api(cy).post(path, {"version": 1}).status_code == 403

    asked = first.post(path, {"version": 1}).json()
    assert (asked["can_undo"], asked["undo"]) == (False, {"seat": 0, "waiting_for": [1]})
    assert second.post(path, {"version": 1, "agre": False}).status_code == 422
    assert second.post(path, {"version": 1, "agree": False}).json()["undo"] is None

    first.post(path, {"version": 1})
    assert second.post(path, {"version": 0}).status_code == 409
    undone = second.post(path, {"version": 1}).json()
    assert (undone["version"], undone["waiting_for"], undone["undo"]) == (2, [0], None)
    assert first.move(match, "circle 3", 0).json()["version"] == 2
    assert first.move(match, "circle 3", 2, key="again").json()["version"] == 3


def test_a_table_is_rated_unless_it_is_asked_to_be_friendly_or_has_house_rules(api, ada):
    program = api(ada)
    for preset in games.get("whot").presets:
        assert program.open(options=dict(preset.options)).json()["rated"] is True
    assert program.open().json()["rated"] is True
    assert program.open(rated=False).json()["rated"] is False
    assert program.open(game="nou", options={"hand_size": 3}).json()["rated"] is False
    assert program.open(bots=1).json()["rated"] is False

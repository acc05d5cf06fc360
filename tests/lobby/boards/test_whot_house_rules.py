from lobby.tables import rulebook
from tests.lobby.boards.test_whot import whot


def test_a_card_with_a_partner_asks_before_it_is_played():
    options = {"doubles": True, "last_card": True}
    shown = whot(["circle 3", "star 3", "circle 4"], ["star 1"], options=options)
    assert [held.has_picker for held in shown.held()] == [True, False, False]
    assert shown.offered(0) == {
        "play circle 3",
        "play circle 3 star 3 last",
        "play circle 4",
        "market",
    }


def test_the_count_stays_open_for_each_player_until_they_move():
    shown = whot(["circle 3"], ["star 1"], ["whot"], options={"knockout": True}).play("circle 3")
    sheet = shown.region("count-1-new", None)
    assert [(it.name, it.total, it.is_out) for it in sheet.hands] == [
        ("Ada", 0, False),
        ("Ben", 2, False),
        ("Cy", 20, True),
    ]
    shown.play("market")
    assert [("count-1-new" in shown.regions(seat)) for seat in range(3)] == [False, True, True]
    assert not shown.region("count-1").is_open
    assert shown.region("place-2").state == "out"


def test_faces_and_the_rule_book_follow_the_tables_numbers(client):
    options = {"pick_two_number": 12, "whots": 1}
    shown = whot(["circle 2", "circle 12"], ["star 1"], options=options)
    assert [held.face.name for held in shown.held()] == ["Circle 2", "Circle 12, Pick two!"]
    assert shown.undrawn(shown.html()) == set()
    book = client.get(rulebook.address(shown.table.game, options, 2)).text
    assert "defend with any 12" in book
    assert "There are 50 cards: 1 Whot," in book
    assert "Number for pick two: 12" in book
    assert client.get("/games/whot/rules/?pick_two_number=1").status_code in (400, 422)

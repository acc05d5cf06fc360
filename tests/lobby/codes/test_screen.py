import json

from lobby.matches import states
from lobby.matches.rematch import ask_for_rematch
from tests import cast

HELD = ("circle 3", "circle 4", "star 5", "triangle 12")


def test_a_seated_players_screen_has_no_hand_and_no_form(ada, ben):
    match_id, client = cast.match(ada, ben, position=cast.SHORT_GAME), cast.client_of(ada)
    assert "circle 3" in client.get(f"/matches/{match_id}/").text
    page = client.get(f"/matches/{match_id}/screen/").text
    polled = client.get(f"/matches/{match_id}/screen/", headers={"HX-Request": "true"}).text
    assert 'id="board"' in json.loads(polled)["regions"]["stage"]
    assert [it for it in (*HELD, "<form") if it in page + polled] == []


def test_the_screen_shows_the_ending_and_leads_to_the_rematch(client, ada, ben):
    match_id = cast.match(ada, ben)
    cast.move(match_id, ben, "forfeit")
    assert "Ada won." in client.get(f"/matches/{match_id}/screen/").text
    rematch = states.load(ask_for_rematch(match_id, ada, None, ""))
    page = client.get(f"/matches/{match_id}/screen/").text
    assert f'data-next="/matches/{rematch.id}/screen/"' in page

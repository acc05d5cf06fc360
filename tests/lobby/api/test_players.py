"""Profiles, owners, chat, holidays and cards."""

from lobby.access import blocks
from lobby.access.models import Penalty, Sanction
from lobby.api import personal_data
from tests import cast
from tests.lobby.ratings.results import rate


def test_ratings_leaderboards_and_only_the_public_matches(api, ada, ben, cy):
    rate(ada, 1700)
    rate(ben, 1900, sigma=8)
    public, private = cast.match(ada, ben), cast.match(ada, ben, is_private=True)
    program = api(cy)
    [leader] = program.get("/leaderboards/whot").json()["items"]
    assert (leader["name"], leader["rating"], leader["rank"]) == ("Ada", 1700, 1)
    assert program.get("/players/ada").json()["ratings"] == [leader]
    [match] = program.get("/players/Ada/matches").json()["items"]
    assert (match["id"], match["seat"]) == (public, None)
    assert private in api(ben).get("/players/Ada/matches").text


def test_chat_keeps_to_rooms_blocks_and_mutes(api, ada, ben, cy):
    path = f"/matches/{cast.match(ada, ben)}/chat"
    programs = [api(it) for it in (ada, ben, cy)]
    for program, text in zip(programs, "abc", strict=True):
        assert program.post(path, {"text": text}).status_code == 201
    blocks.block(ada, ben)
    heard = ["".join(line["text"] for line in it.get(path).json()["items"]) for it in programs]
    assert heard == ["a", "ab", "abc"]
    Sanction.objects.create(player=cy, penalty=Penalty.MUTE)
    assert [programs[2].post(it, {"text": "d"}).status_code for it in (path, "/chat/club")] == [
        403,
        403,
    ]


def test_a_holiday_begins_and_ends(api, ada):
    program = api(ada)
    assert program.post("/holidays", {"days": 31}).status_code == 422
    assert "year-month-day" in program.post("/holidays", {"days": 1, "first_day": "soon"}).text
    taken = program.post("/holidays", {"days": 3}).json()
    assert (len(taken["items"]), taken["days_left"]) == (1, 27)
    assert program.post("/holidays/end").json() == {"items": [], "days_left": 30}


def test_a_bots_owner_shows_only_while_they_consent(api, ada, ben, client):
    robo = cast.player("Robo", None, is_bot=True)
    bot, pages = api(robo), cast.client_of(ada)

    def shown():
        owner = bot.get("/players/Robo").json()["owner"]
        assert ("is run by" in client.get("/players/Robo/").text) == bool(owner)
        return owner

    assert api(ben).post("/me/owner", {"name": "Ada"}).status_code == 422
    bot.post("/me/owner", {"name": "Ada"})
    assert api(ben).post("/me/bots/Robo", {"agree": True}).status_code == 404
    assert shown() is None
    assert "May its profile name you" in pages.get("/accounts/").text
    pages.post("/accounts/bot/own/", {"name": "Robo", "agree": ""})
    assert shown() == "Ada"
    cast.client_of(robo).post("/accounts/bot/owner/", {"name": "Ben"})
    assert shown() is None
    api(ben).post("/me/bots/Robo", {"agree": True})
    assert shown() == "Ben"
    personal_data.erase(ben)
    assert shown() is None


def test_the_settings_make_a_read_only_token(ada):
    cast.client_of(ada).post("/accounts/tokens/", {"password": cast.PASSWORD, "read_only": "on"})
    assert ada.tokens.get().is_read_only


def test_every_card_in_a_view_is_described_in_the_callers_language(api, ada):
    program = api(ada)
    cards = {it["id"]: it for it in program.get("/games/gwent/cards").json()["items"]}
    assert set(program.open(game="gwent", bots=1).json()["view"]["hand"]) <= set(cards)
    assert (cards["armourer"]["name"], cards["hail"]["kind"]) == ("Armourer", "weather")
    german = program.client.get("/api/v1/games/gwent/cards", headers={"Accept-Language": "de"})
    assert "Plattner" in german.text
    assert program.get("/games/whot/cards").json() == {"items": []}

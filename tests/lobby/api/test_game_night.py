from tests.lobby.replays import dealt


def test_programs_are_seated_in_a_room_and_go_on_to_another_game(api, ada, ben, cy):
    organiser, players = api(ada), [api(ben), api(cy)]
    room = f"/rooms/{organiser.post('/rooms', {'name': 'Thursday'}).json()['id']}"
    for program in players:
        program.post(f"{room}/check-in")
    asked = {"game": "whot", "players": 4, "pace": "live"}
    (table,) = organiser.post(f"{room}/tables", asked).json()["tables"]
    assert (table["status"], sorted(table["players"])) == ("playing", ["Ben", "Cy"])

    first = dealt.play(table["match"])
    players[0].post(f"/matches/{first}/next", {"game": "nou"})
    second = players[1].post(f"/matches/{first}/next").json()
    assert (second["game"], second["status"]) == ("nou", "playing")
    totals = organiser.get(f"/matches/{second['id']}/score").json()["items"]
    assert sum(it["points"] for it in totals) == 1
    assert organiser.get(room).json()["tables"][0]["match"] == second["id"]


def test_a_host_orders_the_seats_and_passes_the_table(api, ada, ben):
    host, other = api(ada), api(ben)
    table = f"/matches/{host.open().json()['id']}"
    host.post(f"{table}/order", {})
    assert other.post(f"{table}/join").json()["status"] == "open"
    host.post(f"{table}/order", {"name": "Ben", "position": 1})
    host.post(f"{table}/host", {"name": "Ben"})
    assert host.post(f"{table}/start").status_code == 403
    assert other.post(f"{table}/start").json()["seat"] == 0

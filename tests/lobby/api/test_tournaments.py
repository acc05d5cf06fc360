from datetime import timedelta

from django.utils import timezone

from lobby.access import blocks
from lobby.work import queue

CUP = {"name": "Winter cup", "game": "whot", "format": "swiss"}


def test_programs_organise_join_and_play_a_tournament(api, ada, ben, cy):
    organiser, *others = programs = [api(it) for it in (ada, ben, cy)]
    made = organiser.post("/tournaments", {**CUP, "rounds": 1, "pace": "live"})
    assert (made.status_code, made.json()["status"], made.json()["standings"]) == (201, "open", [])
    cup = f"/tournaments/{made.json()['id']}"
    assert organiser.post(f"{cup}/start").status_code == 409
    assert others[0].post(f"{cup}/withdraw").status_code == 409
    assert [it.post(f"{cup}/join").status_code for it in programs] == [200] * 3
    assert others[0].post(f"{cup}/start").status_code == 403
    assert organiser.post(f"{cup}/start").json()["status"] == "running"
    queue.run_due()

    [round_] = organiser.get(cup).json()["rounds"]
    [table] = round_["tables"]
    match = organiser.get(f"/matches/{table['match']}").json()
    assert (table["players"], round_["byes"]) == ([it["name"] for it in match["seats"]], ["Cy"])
    organiser.move(table["match"], "forfeit", 0)
    queue.run_due()
    ended = organiser.get(cup).json()
    assert ended["status"] == "finished"
    rows = [(it["name"], it["place"], it["points"]) for it in ended["standings"]]
    assert rows == [("Ben", 1, 1.0), ("Cy", 1, 1.0), ("Ada", 3, 0.0)]


def test_a_private_tournament_is_listed_only_to_its_own(api, ada, ben, cy):
    organiser, entrant, stranger = programs = [api(it) for it in (ada, ben, cy)]
    organiser.post("/tournaments", CUP)
    cup = organiser.post("/tournaments", {**CUP, "private": True}).json()["id"]
    entrant.post(f"/tournaments/{cup}/join")
    assert [it.get("/tournaments").json()["count"] for it in programs] == [2, 2, 1]
    assert cup not in stranger.get("/tournaments").text


def test_a_start_needs_its_offset(api, ada):
    program, soon = api(ada), (timezone.now() + timedelta(days=1)).replace(microsecond=0)
    made = program.post("/tournaments", {**CUP, "starts_at": soon.isoformat()})
    assert made.json()["starts_at"] == f"{soon:%Y-%m-%dT%H:%M:%S}Z"
    refused = program.post("/tournaments", {**CUP, "starts_at": f"{soon:%Y-%m-%dT%H:%M}"})
    assert refused.status_code == 422
    assert refused.json()["detail"] == "starts_at: Input should be a date and time with its offset."


def test_the_list_leaves_out_an_organiser_whom_one_blocks(api, ada, ben):
    api(ada).post("/tournaments", CUP)
    blocks.block(ben, ada)
    assert api(ben).get("/tournaments").json() == {"items": [], "count": 0}

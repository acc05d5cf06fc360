from tests import cast


def test_programs_agree_on_a_pause(api, ada, ben):
    here = f"/matches/{cast.match(ada, ben, pace='live')}"
    asked = api(ada).post(f"{here}/requests", {"kind": "pause", "minutes": 15}).json()["request"]
    assert (asked["question"], asked["waiting_for"]) == ("Pause for 15 minutes?", [1])

    assert api(ben).post(f"{here}/requests/{asked['id'] - 1}", {"agree": True}).status_code == 409
    match = api(ben).post(f"{here}/requests/{asked['id']}", {"agree": True}).json()
    assert (match["status"], match["request"], match["version"]) == ("paused", None, 0)
    assert match["pause_ends_at"]


def test_a_program_hands_its_seat_over(api, ada, cy):
    here = f"/matches/{cast.match(ada, 'casual')}"
    token = api(ada).post(f"{here}/hand-over", {"to": "cy"}).json()["token"]
    assert api(cy).post(f"{here}/take-over", {"token": token}).json()["seat"] == 0
    assert api(ada).get(here).json()["seated"] is False

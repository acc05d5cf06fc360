import pytest

import games
from games.core.events import Event, PublicEvent
from tabletop.conformance.playouts import leaks_in_events


class Dealt(Event, frozen=True, tag="dealt"):
    seat: int
    card: str


@pytest.mark.parametrize("seat", [0, 1, None])
def test_an_event_that_does_not_say_who_may_see_it_is_shown_to_nobody(seat):
    assert games.get("whot").seen_by([Dealt(0, "star 5")], seat) == []


def test_a_game_with_no_secrets_shows_every_event(monkeypatch):
    monkeypatch.setattr(games.get("whot"), "has_secrets", False)
    assert games.get("whot").seen_by([Dealt(0, "star 5")], None) == [Dealt(0, "star 5")]


def test_a_table_tells_a_drawn_card_to_its_drawer_alone():
    position = {"hands": [["circle 3"], ["star 5"]], "top": "cross 7", "draw": ["square 3"] * 2}
    table = games.start("whot", 2, position=position)
    [played] = table.play(0, "market")
    seen = [table.seen_by(played, seat)[0].cards for seat in (0, 1, None)]
    assert seen == [("square 3",), (), ()]


SECRET_KINDS = [
    pytest.param(name, kind, id=f"{name}-{kind.__name__}")
    for name in games.names()
    for kind in games.get(name).event_types
    if not issubclass(kind, PublicEvent)
]


@pytest.mark.parametrize(("name", "kind"), SECRET_KINDS)
def test_the_conformance_suite_notices_a_secret_that_is_shown_to_all(name, kind, monkeypatch):
    monkeypatch.setattr(kind, "seen_by", lambda event, seat: event)
    assert next(leaks_in_events(name), None)

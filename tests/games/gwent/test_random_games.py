"""Seeded random games over random legal decks."""

import games
from games.core.chance import Chance
from games.core.events import Names
from games.gwent import GAME
from games.gwent.catalogue import card_set
from games.gwent.events import LeaderUsed, Overdrew, SpellCast, Summoned, UnitPlayed
from games.gwent.state import HAND_LIMIT, ROW_LIMIT

LONGEST_MATCH = 150


def test_random_games_reach_every_card_and_event_and_always_end():
    chance = Chance.from_seed(1, "test")
    events = []
    for seed in range(150):
        table = games.start("gwent", 2, seed, setups=[GAME.sample_setup(chance) for _ in range(2)])
        census = GAME.census(table.state)
        while table.result is None:
            seat = chance.choice(table.waiting_for())
            events += table.play(seat, chance.choice(table.legal_moves(seat)))[0].events
            assert table.version < LONGEST_MATCH
            for side in table.state.sides:
                assert len(side.hand) <= HAND_LIMIT
                assert all(len(units) <= ROW_LIMIT for units in side.rows.values())
                assert all(u.strength == u.base if u.hero else u.strength > 0 for u in side.units)
        assert GAME.census(table.state) == census

    arrivals = UnitPlayed | SpellCast | LeaderUsed | Summoned
    assert {e.card for e in events if isinstance(e, arrivals)} == set(card_set().cards)
    assert set(map(type, events)) | {Overdrew} == set(GAME.event_types)
    assert all(event.sentence(Names(["Ada", "Bo"], 0)).endswith(".") for event in events)

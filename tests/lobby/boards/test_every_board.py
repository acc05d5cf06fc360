"""The conformance suite's tests of the board, on every installed game."""

import games
from tabletop.conformance.playouts import leaks_in_events
from tabletop.conformance.test_board import *  # noqa: F403
from tabletop.conformance.test_board import pages_that_differ


def test_a_page_that_showed_unfiltered_events_would_be_noticed(name, state_of, monkeypatch):
    monkeypatch.setattr(games.get(name), "seen_by", lambda events, seat: events)
    has_secret_events = next(leaks_in_events(name), None) is not None
    assert (next(pages_that_differ(name, state_of), None) is not None) == has_secret_events

"""What moves are said to reveal, and that the conformance suite catches a false claim."""

import pytest

import games
from games.catan.events.building import Monopolised
from games.catan.events.dice import Discarded, SetAside
from games.core.events import PublicEvent, Reveals
from games.gwent import events as gwent
from games.whot import events as whot
from tabletop.conformance.playouts import false_claims, playouts


def claims(name, kind):
    return {
        made.reveals
        for playout in playouts(name)
        for made in playout.played
        if made.move.split()[0] == kind and made is not playout.played[-1]
    }


@pytest.mark.parametrize(
    ("name", "kind", "expected"),
    [
        ("whot", "market", {Reveals.DRAW}),
        ("whot", "play", {Reveals.OWN_CARD, Reveals.DRAW}),
        ("nou", "take", {Reveals.DRAW}),
        ("nou", "play", {Reveals.OWN_CARD}),
        ("gwent", "mulligan", {Reveals.DRAW}),
        ("gwent", "keep", {Reveals.NOTHING, Reveals.CHANCE}),
        ("catan", "roll", {Reveals.ROLL}),
        ("catan", "robber", {Reveals.NOTHING, Reveals.CHANCE}),
        ("catan", "accept", {Reveals.OWN_CARD}),
        ("catan", "end", {Reveals.NOTHING}),
    ],
)
def test_what_a_kind_of_move_reveals(name, kind, expected):
    assert claims(name, kind) == expected


def test_the_last_discard_reveals_those_of_the_others():
    own = [SetAside(0, "ore"), Discarded(0, {"ore": 4})]
    assert games.Played(0, "discard ore", own).reveals is Reveals.OWN_CARD
    both = [*own, Discarded(1, {"ore": 4})]
    assert games.Played(0, "discard ore", both).reveals is Reveals.SECRET


def test_a_forfeit_and_a_game_that_says_nothing_reveal():
    class Silent(PublicEvent, frozen=True, tag="silent"):
        pass

    class Game(type(games.get("whot"))):
        event_types = (Silent,)

    assert not Game().has_undo
    assert games.Played(0, "go", [Silent()]).reveals is Reveals.SECRET
    assert games.Played(0, "go", []).reveals is Reveals.SECRET
    assert games.start("catan", 3, seed=1).forfeit(1)[0].reveals is Reveals.SECRET


@pytest.mark.parametrize(
    ("name", "kind", "fault"),
    [
        ("whot", whot.Drew, "takes from a deck"),
        ("whot", whot.Laid, "shows others a secret"),
        ("gwent", gwent.Summoned, "takes from a deck"),
        ("catan", Monopolised, "shows its maker a secret"),
    ],
)
def test_the_suite_catches_a_game_that_lies(name, kind, fault, monkeypatch):
    monkeypatch.setattr(kind, "reveals", Reveals.NOTHING)
    assert any(fault in found and kind.__name__ in found for found in false_claims(name))

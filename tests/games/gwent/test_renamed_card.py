"""Oak Splitter has the id `thunderbolt`, which stored decks and records hold."""

import pytest

import games
from games.gwent.catalogue import card_set
from games.gwent.deck_text import export_deck, import_deck

CARDS = card_set()


@pytest.mark.parametrize("name", ["Thunderbolt", "Oak Splitter"])
def test_a_deck_text_with_either_name_is_exported_with_the_new_one(name):
    deck = import_deck(f"2 {name}", CARDS)
    assert deck.cards == {"thunderbolt": 2}
    assert export_deck(deck, CARDS) == "2 Oak Splitter\n"


def test_a_record_with_the_old_name_is_dealt_and_played_as_it_was():
    text = export_deck(CARDS.starters["legion"], CARDS).replace("1 Veteran", "1 Thunderbolt")
    table = games.start("gwent", 2, seed=4, setups=[{"deck": text}, None])
    table.play(0, "mulligan Oak Splitter")
    record = table.record() | {"setups": [{"deck": text}, None]}
    assert games.replay(record).view(0)["put_back"] == ["thunderbolt"]

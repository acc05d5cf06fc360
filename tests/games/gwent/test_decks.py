"""Legal decks, decks as text, and the decks that seats bring."""

import re

import pytest

import games
from games.gwent.cards import Deck
from games.gwent.catalogue import card_set
from games.gwent.deck_text import DeckError, export_deck, import_deck
from games.gwent.decks import deck_problems

CARDS = card_set()
STARTER = CARDS.starters["corsairs"]
TEXT = export_deck(STARTER, CARDS)


def respelled(form):
    return re.sub(r"(?m)^(\d) (.+)$", form, TEXT)


def import_problems(text):
    with pytest.raises(DeckError) as refused:
        import_deck(text, CARDS)
    return refused.value.problems


def test_an_empty_deck_lacks_a_leader_and_cards():
    assert deck_problems(Deck(), CARDS) == [
        "Choose a leader.",
        "Add 25 more cards: a deck has at least 25.",
    ]


def test_every_fault_of_a_deck_is_listed_at_once():
    held = {"sellsword": 33, "red-isaura": 2, "elder-oak": 1, "ember-drake": 1, "sister-solace": 1}
    deck = Deck("captain-maravel", held | {"skeleton": 1, "plain5": 2})
    assert deck_problems(deck, CARDS) == [
        "A deck can hold 2 copies of Sellsword, not 33.",
        "A deck can hold 1 copy of Red Isaura, not 2.",
        "Elder Oak belongs to the Wildwood Circle, "
        "and Captain Maravel leads the Saltwind Corsairs.",
        "Skeleton is a token, and cannot be one of a deck's cards.",
        "There is no card 'plain5'.",
        "Remove 1 card: a deck has at most 40.",
        "Remove 1 hero: a deck has at most 4.",
        "The deck costs 107, which is 7 over 100.",
    ]


@pytest.mark.parametrize("faction", CARDS.starters)
def test_a_deck_of_forty_fits_under_the_cost_cap(faction):
    cheapest = sorted(CARDS.pool(faction), key=lambda card: card.cost)[:20]
    deck = Deck(CARDS.starters[faction].leader, {card.id: 2 for card in cheapest})
    assert deck_problems(deck, CARDS) == []


SPELLINGS = {
    "as exported": TEXT,
    "upper case": TEXT.upper(),
    "lower case": TEXT.lower(),
    "2x Name": respelled(r"\1x \2"),
    "2 x Name": respelled(r"\1 × \2"),
    "Name x2": respelled(r"\2 x\1"),
    "tabs": respelled("\t\\1\t\\2 "),
    "no count for one": TEXT.replace("\n1 ", "\n"),
    "one line a copy": re.sub(r"(?m)^2 (.+)$", r"1 \1\n1 \1", TEXT),
    "blank lines and comments": "# Mine\n" + TEXT.replace("\n", "\n\n \n"),
    "comments after cards": TEXT.replace("\n", " # good\n"),
    "BOM and CRLF": "\ufeff" + TEXT.replace("\n", "\r\n"),
    "curly quotes and hard spaces": TEXT.replace("'", "’").replace(" ", "\xa0"),
    "leader last": "\n".join(reversed(TEXT.splitlines())),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_deck_text_reads_alike_however_it_is_spelled(text):
    assert import_deck(text, CARDS) == STARTER


def test_each_unknown_name_is_given_with_its_line_and_the_nearest_match():
    assert import_problems("leader: Captain Marvel\r\n\r\n2 Bosun\r\n2x Harponer") == [
        "Line 1: there is no leader “Captain Marvel”. The nearest is Captain Maravel.",
        "Line 4: there is no card “Harponer”. The nearest is Harpooner.",
    ]


def test_a_second_leader_is_refused():
    (problem,) = import_problems("leader: Lord Sexton\nleader: Consul Tarn")
    assert problem == "Line 2: a deck has one leader, and Consul Tarn is a second."


def test_oversized_text_is_refused_and_a_flood_of_faults_cut_short():
    assert import_problems("x" * 8_001) == ["A deck's text can be at most 8,000 characters long."]
    assert "at most 200" in import_problems("9" * 5_000 + " Bosun")[0]
    assert len(import_problems("x\n" * 4_000)) == 10


def test_a_seat_brings_a_starter_by_name_or_a_deck_as_text():
    table = games.start("gwent", 2, 1, setups=[{"deck": " Brass LEGION"}, {"deck": TEXT.upper()}])
    assert table.view(None)["factions"] == ["legion", "corsairs"]
    assert sorted(table.view(1)["hand"] + table.view(1)["deck"]) == STARTER.spread()
    assert table.record()["setups"] == [{"deck": "legion"}, {"deck": TEXT}]


@pytest.mark.parametrize("first", [None, {"deck": "barrow"}])
def test_seats_without_a_deck_get_different_starters_by_lot(first):
    tables = [games.start("gwent", 2, seed, setups=[first, None]) for seed in range(20)]
    pairs = {tuple(table.view(None)["factions"]) for table in tables}
    assert len(pairs) >= 3
    assert all(one != other for one, other in pairs)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"deck": "pirates"}, "no starter deck 'pirates'"),
        ({"deck": "leader: Lord Sexton\n2 Hermit"}, "Add 23 more cards"),
        ({"deck": "leader: Lord Sexton"}, "Add 25 more cards"),
        ({"deck": 7}, "A setup is"),
        ({"deck": "barrow", "cards": []}, "A setup is"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(setup, cause):
    with pytest.raises(games.SetupError, match=cause):
        games.start("gwent", 2, 1, setups=[setup, None])

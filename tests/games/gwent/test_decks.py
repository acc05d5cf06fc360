"""Legal decks, decks as text, and the decks that seats bring."""

import re

import pytest

import games
from games.gwent.cards import Deck
from games.gwent.catalogue import card_set
from games.gwent.deck_text import DeckError, export_deck, import_deck, read_deck
from games.gwent.decks import deck_problems

CARDS = card_set()
STARTER = CARDS.starters["corsairs"]
TEXT = export_deck(STARTER, CARDS)


def respelled(form):
    return re.sub(r"(?m)^(\d) (.+)$", form, TEXT)


def table(form, header=""):
    held = [(CARDS[card], copies) for card, copies in STARTER.cards.items()]
    rows = [form.format(card=card, n=n, row=row) for row, (card, n) in enumerate(held, 1)]
    return "\n".join([header, *rows, "leader: Captain Maravel"])


def each_copy(form):
    held = enumerate(map(CARDS.cards.get, STARTER.spread()), 1)
    rows = [form.format(card=card, row=row) for row, card in held]
    return "\n".join([*rows, "leader: Captain Maravel"])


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
    "a title": "Harpooner rush\n\n" + TEXT,
    "a title over bare names": "My raiders\n" + TEXT.replace("\n1 ", "\n"),
    "titles with numbers": "2026 winter cup\nSeason 2\nSaved 2026-01-02, 10:30\n" + TEXT,
    "headings": TEXT.replace("\n2 ", "\nFront line\nUnits (12)\n2 ").replace("\n", "\nDeck\n", 1),
    "headings among bare names": TEXT.replace("\n1 ", "\nFinishers:\nHeroes\n"),
    "a heading for the leader": TEXT.replace("leader: ", "Leader:\n"),
    "a faction and totals": f"Saltwind Corsairs\n{TEXT}25 cards\nTotal cost: 100",
    "bullets": respelled(r"- \1 \2").replace("leader", "- leader"),
    "count in brackets": respelled(r"\2 (x\1)"),
    "commas": respelled(r"\1,\2"),
    "quoted, with empty cells": respelled(r'"\2";"\1.0";;').replace("leader: ", "Leader;"),
    "name, count, cost": table("{card.name}\t{n}\t{card.cost}"),
    "cost, name, count": table("{card.cost},{card.name},{n}"),
    "row numbers and strength": table("{row},{card.name},{card.strength},{n}"),
    "text with commas": table('{card.kind},{card.name},"good, 3 of 5",{n}', "Typ,Nazwa,Opis,Ile"),
    "a header decides": table("{card.name},1,{n}", "Card,Tier,Qty") + "\nTotal,19,25",
    "a Markdown table": table("| {n} | {card.name} |", "| Count | Name |\n| --- | --- |"),
    "spaces for tabs": table("{card.name:20}{n:4}{card.cost:4}"),
    "a cost after the name": table("{n}x {card.name} ({card.cost})"),
    "each copy with its cost": each_copy("{card.name} ({card.cost})"),
    "each copy in a row": each_copy("{row},{card.name},{card.cost},{card.strength}"),
    "each copy numbered": each_copy("{row}. {card.name}"),
    "each copy numbered, with no stop": each_copy("{row} {card.name}"),
    "each copy under a title": "My raiders\n" + each_copy("{card.name}"),
    "scientific notation": respelled(r"\1.00E+00,\2"),
    "a numbered list": table("{row}. {n}x {card.name}"),
    "a list with brackets": table("{row}) {card.name} x{n}"),
    "a list with hashes": table("#{row} {card.name} x{n} # good"),
    "a # column": table("#{row}\t{card.name}\t1\t{n}", "#\tName\tTier\tQty"),
    "a # column before the count": table("{card.name},#{card.cost},{n}"),
    "a card that is commented out": TEXT + "#2 Bosun\n#1 Lookout",
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_deck_text_reads_alike_however_it_is_spelled(text):
    assert import_deck(text, CARDS) == STARTER


def test_each_unknown_name_is_given_with_its_line_and_the_nearest_match():
    assert import_problems("leader: Captain Marvel\r\n\r\n2 Bosun\r\n2x Harponer") == [
        "Line 1: there is no leader “Captain Marvel”. The nearest is Captain Maravel.",
        "Line 4: there is no card “Harponer”. The nearest is Harpooner.",
    ]


@pytest.mark.parametrize(
    "line", ["Harponer", "2 Harponer", "Harponer x2", "Harponer\t2\t4", "unit,Harponer,2"]
)
@pytest.mark.parametrize("form", ["{line}\n{deck}", "Raiders\n\n{line}\n{deck}", "{deck}\n{line}"])
def test_a_misspelt_card_is_never_taken_for_a_title(form, line):
    (problem,) = import_problems(form.format(line=line, deck=TEXT))
    assert problem.endswith("there is no card “Harponer”. The nearest is Harpooner.")


@pytest.mark.parametrize(
    "text",
    [
        "2 Zebra\n2 Bosun",
        "Zebra,2\nBosun,2",
        "Bosun\nZebra\nLookout",
        "Captain Marvel\n2 Bosun",
        "Hrpnr guy\nBosun\nLookout",
        "Hrpnr guy\n2 Bosun\nLookout",
        "2 Bosun\n-1 Lookout",
        "2 Bosun\n1.5 Lookout",
        "2 Bosun\nLookout (maybe)",
    ],
)
def test_an_unknown_line_that_is_written_like_a_card_is_refused(text):
    (problem,) = import_problems(text)
    assert "The nearest is" in problem


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bosun,1,2\nLookout,2,1", "Line 1: it is not clear which number is the count"),
        ("Name,Count,Cost\nBosun,,4\nLookout,2,3", "Line 2: Bosun has no count"),
        (table("{card.name},{card.cost}"), "Line 2: it is not clear which number is the count"),
        ("2 Bosun, 1 Lookout", "Line 1: Bosun and Lookout need a line each"),
        ("#N/A,Bosun\n2,Lookout", "Line 1: Bosun has no count"),
        ("2pcs,Bosun\n2pcs,Lookout", "Line 1: the count of Bosun is not a whole number"),
    ],
    ids=["two columns", "an empty cell", "only costs", "two cards", "a formula's error", "a unit"],
)
def test_a_count_is_never_guessed(text, cause):
    assert cause in import_problems(text)[0]


def test_the_lines_that_were_passed_over_are_given_back():
    assert read_deck(f"My raiders\nDeck\n{TEXT}", CARDS) == (STARTER, [1])


def test_a_second_leader_is_refused():
    (problem,) = import_problems("leader: Lord Sexton\nleader: Consul Tarn")
    assert problem == "Line 2: a deck has one leader, and Consul Tarn is a second."


def test_oversized_text_is_refused_and_a_flood_of_faults_cut_short():
    assert import_problems("x" * 8_001) == ["A deck's text can be at most 8,000 characters long."]
    assert "at most 200" in import_problems("9" * 5_000 + " Bosun")[0]
    assert len(import_problems("x\n" * 4_000)) == 10
    assert len(import_problems("2 Bosun\n" + "x\n" * 3_000)) == 10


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

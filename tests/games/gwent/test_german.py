"""Cards, the log, typed moves and deck lists in German."""

import pytest

import games
from games.core.events import Names, sentences
from games.gwent.card_text import card_text
from games.gwent.catalogue import card_set
from games.gwent.deck_text import DeckError, export_deck, import_deck, legal_deck
from games.gwent.events import Boosted, Damaged
from tests.games.gwent.duel import duel, refusal

CARDS = card_set()


@pytest.fixture(autouse=True)
def _in_german():
    with games.language("de"):
        yield


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("plank-warden", "Auftritt: Zerstöre einen geschwächten Feind bis Stärke 5."),
        ("marsh-light", "Auftritt: Versetze einen Feind. Fessle ihn."),
        ("hailstorm", "Lege Hagel auf eine Feindreihe."),
        ("broadside", "Schwäche alle Einheiten in einer Feindreihe um 2."),
        ("levy", "Rufe 4× Rekrut in eine deiner Reihen."),
    ],
)
def test_a_cards_text_has_its_cases(card, text):
    assert card_text(CARDS[card], CARDS) == text


def test_the_log_tells_one_unit_from_several_and_the_reader_from_a_name():
    events = [
        Damaged(1, 1, "pikeman", "broadside", None, 2, 1),
        Damaged(1, 2, "drummer", "broadside", None, 2, 1),
        Damaged(0, 3, "pikeman", "broadside", None, 2, 1),
        Boosted(0, 9, "sapling", "sapling", 9, 1, 6),
    ]
    assert sentences(events, Names(["Ada", "Bo"], 0)) == [
        "Breitseite hat die Einheiten Pikenier und Tambour von Bo um 2 geschwächt.",
        "Breitseite hat deine Einheit Pikenier um 2 geschwächt.",
        "Deine Einheit Schössling hat sich selbst um 1 gestärkt.",
    ]


def test_every_card_can_be_typed_by_its_german_name():
    game = games.get("gwent")
    for card in CARDS.cards.values():
        english = game.vocabulary.to_english(f"spiele {card.name.upper()}")
        assert game.parse(None, 0, english).card == card.id


@pytest.mark.parametrize(
    ("typed", "example", "move"),
    [
        ("spiele Eichenspalter", "Ziel Feind Nahkampf 1", "play thunderbolt target enemy melee 1"),
        (
            "lege totengraeber fern 1",
            "Ziel Friedhof Fähnrich",
            "play gravedigger ranged 1 target graveyard standard-bearer",
        ),
    ],
)
def test_a_refusals_example_can_be_typed(typed, example, move):
    hand, graveyards = ["thunderbolt", "gravedigger"], [["standard-bearer"], []]
    table = duel(hand, enemy_melee=["plain3"], graveyards=graveyards)
    assert f"„{example}“" in refusal(table, typed)
    assert table.play(0, f"{typed} {example}")[0].move == move


@pytest.mark.parametrize("faction", CARDS.starters)
def test_a_german_list_is_read_and_is_exported_in_english(faction):
    deck = CARDS.starters[faction]
    rows = [f"{CARDS[card].name};{count};1" for card, count in deck.cards.items()]
    leader = f"ANFUEHRER: {CARDS[deck.leader].name}"
    text = "\n".join([leader, "Einheiten (25)", "Karte;Anzahl;Seite", *rows])
    assert legal_deck(text, CARDS) == legal_deck(CARDS.factions[faction].name, CARDS) == deck
    with games.language("en"):
        english = export_deck(deck, CARDS)
    assert export_deck(deck, CARDS) == english
    assert import_deck(english, CARDS) == deck


def test_a_slip_in_a_german_name_is_told_the_nearest():
    with pytest.raises(DeckError, match=r"Zeile 1: .* „Fänrich“\. Am ähnlichsten ist Fähnrich\."):
        import_deck("2 Fänrich", CARDS)

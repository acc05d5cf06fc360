"""The card set, the checks on its data and the text made from it."""

import hashlib
from collections import Counter
from typing import get_args

import msgspec
import pytest

from games.gwent import decks
from games.gwent.card_text import card_keywords, card_text
from games.gwent.cards import NEUTRAL, Condition, Effect, Reach, Tally, Trigger
from games.gwent.catalogue import RULES_VERSION, CardDataError, card_set, read_set
from games.gwent.keywords import KEYWORDS
from games.gwent.notation import parse_move

CARDS = card_set()
RELEASED = {1: "9c1f09931a70decc"}


def fingerprint(cards):
    """Of all that bears on play. Names, emblems and flavour may change freely."""
    playing_data = [
        {c.id: [c.faction, c.kind, c.cost, c.strength, c.abilities] for c in cards.cards.values()},
        {w.id: [w.effect, w.target, w.amount] for w in cards.weather.values()},
        list(cards.starters.items()),
        [decks.MIN_CARDS, decks.MAX_CARDS, decks.MAX_COPIES, decks.MAX_HEROES, decks.MAX_COST],
    ]
    return hashlib.sha256(msgspec.json.encode(playing_data, order="sorted")).hexdigest()[:16]


def test_a_released_set_never_changes():
    found = {version: fingerprint(card_set(version)) for version in range(1, RULES_VERSION + 1)}
    assert found == RELEASED, "Copy the set to a new folder, change that, and raise RULES_VERSION."


def test_there_are_four_factions_with_two_leaders_each_and_120_cards():
    assert Counter(card.faction for card in CARDS.leaders) == dict.fromkeys(CARDS.starters, 2)
    assert set(CARDS.factions) == {*CARDS.starters, NEUTRAL}
    assert len(CARDS.starters) == 4
    assert len(CARDS.collectible) >= 120
    assert sum(not card.abilities for card in CARDS.collectible) <= 3


def test_the_starters_are_legal_and_hold_fifty_different_units():
    assert [decks.deck_problems(deck, CARDS) for deck in CARDS.starters.values()] == [[]] * 4
    held = {card for deck in CARDS.starters.values() for card in deck.cards}
    assert sum(CARDS[card].kind == "unit" for card in held) >= 50


def test_no_faction_uses_an_emblem_twice():
    uses = Counter((card.faction, card.emblem) for card in CARDS.cards.values())
    assert [use for use, count in uses.items() if count > 1] == []


def test_no_two_cards_are_the_same_but_for_their_name():
    kinds = Counter((card.strength, card.abilities) for card in CARDS.collectible)
    assert [card.id for card in CARDS.collectible if kinds[card.strength, card.abilities] > 1] == []


def test_every_card_can_be_typed_by_its_name():
    for card in CARDS.cards.values():
        assert parse_move(f"play {card.name}").card == card.id


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("effect", Effect),
        ("trigger", Trigger),
        ("only", Condition),
        ("target", Reach),
        ("per", Tally),
    ],
)
def test_some_card_uses_each_word_of_the_vocabulary(field, words):
    used = {getattr(ability, field) for card in CARDS.cards.values() for ability in card.abilities}
    assert used - {None} == set(get_args(words))


def test_every_effect_trigger_and_condition_is_explained():
    assert {*get_args(Effect), *get_args(Trigger), *get_args(Condition)} <= set(KEYWORDS)
    names = [keyword.name for keyword in card_keywords(CARDS["storm-caller"], CARDS)]
    assert names == ["Deploy", "Weather", "Facing row", "Squall"]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("foxglove", "Deploy (melee): Damage an enemy by 2. Deploy (ranged): Boost an ally by 2."),
        ("plank-warden", "Deploy: Destroy a hurt enemy of strength 5 or less."),
        ("reef-shark", "Deploy: Boost this unit by 2 for each hurt enemy, up to 6."),
        ("close-ranks", "Boost an ally and its neighbours by 2. Shield them."),
        ("the-gale-widow", "Lay Squall on an enemy row. Damage all units on that row by 1."),
        ("mother-rowan", "Boost all units on one of your rows by 1. Summon a Sapling to that row."),
        ("outrider", "Deploy: Summon an Outrider from your deck."),
        ("moon-owl", "Turn end (ranged): Boost the weakest other ally by 1."),
        ("coffin-knight", "Death: Revive your strongest unit of strength 4 or less."),
        ("sellsword", ""),
    ],
)
def test_a_cards_text_says_what_its_data_does(card, text):
    assert card_text(CARDS[card], CARDS) == text


@pytest.mark.parametrize(
    ("kind", "abilities", "cause"),
    [
        ("unit", '{effect="explode"}', "one.toml: Invalid enum value 'explode'"),
        ("unit", '{effect="lock", target="all", power=2}', "unknown field `power`"),
        ("unit", '{effect="damage", target="all"}', "imp: damage needs an amount"),
        ("unit", '{effect="boost", amount=1}', "cannot have the target None"),
        ("unit", '{effect="summon", amount=1, card="elf"}', "'elf' is not a unit"),
        ("unit", '{effect="weather", target="all", weather="snow"}', "no weather 'snow'"),
        ("unit", '{effect="lock", target="chosen", trigger="death"}', "only a deploy ability"),
        ("unit", '{effect="lock", target="right", side="enemy"}', "only on its own side"),
        ("unit", '{effect="scout", amount=2}, {effect="draw", amount=1}', "only ability"),
        ("unit", '{effect="lock", target="chosen"}, {effect="heal", target="chosen_row"}', "two"),
        ("unit", '{effect="lock", target="all", per="row_ally"}', "cannot be counted per"),
        ("unit", '{effect="heal", target="self", trigger="death"}', "a dead unit"),
        ("spell", "", "it does nothing"),
        ("token", "", "only those, have a cost"),
        ("leader", '{effect="draw", amount=1}', "only units, have a strength"),
        ("hero", '{effect="shield", target="self"}', "no effect touches a hero"),
        ("spell", '{effect="lock", target="neighbours"}', "needs a place on the field"),
    ],
)
def test_faulty_card_data_is_refused_when_loaded(kind, abilities, cause):
    text = f"""
        faction = {{id="a", name="A", emblem="sun", style="", blurb=""}}
        [[cards]]
        id = "imp"
        name = "Imp"
        kind = "{kind}"
        emblem = "flame"
        flavour = ""
        cost = 1
        strength = {int(kind != "spell")}
        abilities = [{abilities}]
    """
    with pytest.raises(CardDataError, match=cause):
        read_set({"one.toml": text})

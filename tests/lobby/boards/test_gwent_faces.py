import re
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders

import games
from games.gwent.card_text import card_text
from games.gwent.catalogue import PLAIN_CARDS, RULES_VERSION, card_set
from lobby.boards.gwent.faces import face_of
from lobby.boards.gwent.hyphenation import SOFT_HYPHEN
from lobby.boards.gwent.templatetags.gwent_cards import full_card, keywords

CARDS = card_set()


def symbols():
    sprite = ElementTree.parse(finders.find("games/gwent/emblems.svg")).getroot()
    return {symbol.get("id") for symbol in sprite if len(symbol)}


def test_every_emblem_of_every_card_set_has_a_symbol():
    for rules_version in range(1, RULES_VERSION + 1):
        cards = card_set(rules_version)
        bearers = (cards.cards, cards.weather, cards.factions, PLAIN_CARDS)
        assert {it.emblem for each in bearers for it in each.values()} - symbols() == set()


def test_every_faction_has_a_crest_and_a_scene():
    wanted = {prefix + faction for faction in CARDS.factions for prefix in ("", "scene-")}
    assert wanted - symbols() == set()


def test_a_face_says_what_the_engine_does():
    for card in CARDS.cards.values():
        face = face_of(card.id, RULES_VERSION)
        assert (face.name, face.text) == (card.name, card_text(card, CARDS))
        assert face.strength == (None if card.kind in ("spell", "leader") else card.strength)
        assert face.cost == (None if card.kind in ("token", "leader") else card.cost)


def test_a_plain_card_is_only_its_strength():
    face = face_of("plain7", RULES_VERSION)
    assert (face.strength, face.cost, face.lines, face.keywords) == (7, None, (), ())
    assert "Strength </span>7" in full_card(face)
    assert "Cost" not in full_card(face)


def test_a_leader_has_no_numbers_and_explains_what_a_leader_is():
    face = face_of(CARDS.leaders[0].id)
    assert "Strength" not in full_card(face)
    assert "<dt>Leader</dt>" in keywords(face)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_long_word_in_a_name_can_break_to_fit_a_full_row(language):
    with games.language(language):
        faces = [face_of(card) for card in CARDS.cards]
    for face in faces:
        assert face.hyphenated_name.replace(SOFT_HYPHEN, "") == face.name
        assert max(map(len, re.split(f"[ {SOFT_HYPHEN}]", face.hyphenated_name))) < 10, face.name

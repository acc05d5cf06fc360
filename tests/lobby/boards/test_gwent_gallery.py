import html
import re

import pytest

from games.gwent.catalogue import card_set
from games.gwent.decks import MAX_COST, MIN_CARDS
from games.gwent.keywords import KEYWORDS
from games.gwent.notation import parse_move
from games.gwent.state import ROW_LIMIT

CARDS = card_set()
GALLERY = "/games/gwent/cards/"


def shown(client, **query):
    page = client.get(GALLERY, query).text
    return [CARDS[card_id] for card_id in re.findall(r'<li id="card-([a-z-]+)"', page)]


def test_a_visitor_sees_every_card(client):
    assert sorted(card.id for card in shown(client)) == sorted(CARDS.cards)


@pytest.mark.parametrize("typed", ["Ship's Parrot", "  SHIP’S   parrot ", "parrot ships"])
def test_a_search_minds_neither_case_nor_spacing_nor_apostrophes(client, typed):
    assert shown(client, q=typed) == [CARDS["ships-parrot"]]


def test_a_search_looks_in_the_abilities_too(client):
    revivers = {c for c in CARDS.cards.values() if any(a.effect == "revive" for a in c.abilities)}
    assert set(shown(client, q="revive")) == set(shown(client, keyword="Revive")) == revivers


def test_filters_narrow_each_other(client):
    wanted = {c for c in CARDS.cards.values() if (c.faction, c.kind) == ("legion", "spell")}
    assert set(shown(client, faction="legion", kind="spell")) == wanted


@pytest.mark.parametrize("order", ["cost", "strength"])
def test_sorting_puts_the_highest_first(client, order):
    figures = [getattr(card, order) for card in shown(client, kind="unit", order=order)]
    assert figures == sorted(figures, reverse=True)


def test_a_filter_that_makes_no_sense_is_ignored(client):
    assert len(shown(client, faction="elves", order="luck", q="\0")) == len(CARDS.cards)


def test_a_search_that_finds_nothing_says_so_and_stays_text(client):
    page = client.get(GALLERY, {"q": "<b>zebra"}).text
    assert "No card matches" in page
    assert "&lt;b&gt;zebra" in page


def test_a_card_has_a_page_with_its_keywords(client):
    page = client.get(f"{GALLERY}{CARDS.leaders[0].id}/").text
    assert KEYWORDS["leader"].explanation in page
    assert client.get(f"{GALLERY}no-such-card/").status_code == 404


def test_the_rules_give_the_factions_the_keywords_and_the_engines_limits(client):
    page = html.unescape(client.get("/games/gwent/rules/").text)
    assert all(faction.blurb in page for faction in CARDS.factions.values())
    assert all(keyword.explanation in page for keyword in KEYWORDS.values())
    for limit in (f"room for {ROW_LIMIT} ", f"leader and {MIN_CARDS} to", f"up to {MAX_COST}."):
        assert limit in page


def test_the_rules_list_every_kind_of_typed_move(client):
    typed = re.findall(r"<td><code>(.+?)</code>", client.get("/games/gwent/rules/").text)
    kinds = {type(parse_move(text)).__name__ for text in typed}
    assert kinds == {"Mulligan", "Keep", "Play", "UseLeader", "Choose", "Pass"}

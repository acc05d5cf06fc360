"""The gallery and the deck builder in other languages."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

import games
from games.gwent.cards import Deck
from games.gwent.catalogue import card_set
from lobby.boards.gwent.decks import saved_decks
from lobby.boards.gwent.models import SavedDeck
from tests import cast
from tests.pseudo import readable, unreached

GERMAN = {"Accept-Language": "de"}


def test_no_page_of_cards_or_decks_has_text_out_of_the_catalogues_reach(ada, pseudo_language):
    legal = saved_decks.add(ada, "1", card_set().starters["legion"]).pk
    faulty = saved_decks.add(ada, "2", Deck("marshal-oriel", {"bosun": 3})).pk
    empty = saved_decks.add(ada, "3", Deck()).pk
    paths = ["cards/", "cards/?q=0000", "cards/bosun/", "decks/", "decks/import/"]
    paths += [f"decks/{it}/?q=9" for it in (legal, faulty, empty)] + [f"decks/{legal}/export/"]
    browser = cast.client_of(ada)
    for path in paths:
        page = browser.get(f"/games/gwent/{path}", headers={"Accept-Language": pseudo_language})
        main = re.search("<main.*</main>", page.text, re.DOTALL)[0]
        assert unreached(readable(main), typed=["Gwent"]) == set(), path


def found(client, **query):
    page = client.get("/games/gwent/cards/", query, headers=GERMAN).text
    return re.findall(r'<li id="card-([a-z-]+)"', page)


def test_the_gallery_searches_and_sorts_by_the_readers_names(client):
    assert found(client, q="faehnrich") == found(client, q="standard") == ["standard-bearer"]
    by_name = found(client, faction="legion", kind="unit", order="name")
    assert by_name[:4] == ["crossbow-line", "siege-bombard", "standard-bearer", "field-surgeon"]
    assert "gravedigger" in found(client, keyword="Revive")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_german_file_is_imported_with_its_umlauts(ada, encoding):
    deck = card_set().starters["wildwood"]
    with games.language("de"):
        lines = [f"{count} {card_set()[card].name}" for card, count in deck.cards.items()]
    text = "\r\n".join(["Anführer: Mutter Eberesche", *lines])
    file = SimpleUploadedFile("wald.txt", text.encode(encoding))
    cast.client_of(ada).post("/games/gwent/decks/import/", {"file": file}, headers=GERMAN)
    assert SavedDeck.objects.get().deck == deck

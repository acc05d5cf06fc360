import html
import json
from collections import Counter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

import games
from games.gwent.cards import Deck
from games.gwent.catalogue import card_set
from games.gwent.deck_text import export_deck
from lobby.boards.gwent import personal_data
from lobby.boards.gwent.decks import saved_decks
from lobby.boards.gwent.decks.choices import deck_choices
from lobby.boards.gwent.models import SavedDeck
from lobby.matches import seating
from lobby.matches.deal import Ticket
from lobby.matches.models import Match
from tests import cast

CARDS = card_set()
DECKS = "/games/gwent/decks/"
STARTER = CARDS.starters["legion"]
SCRIPT = {"HX-Request": "true"}
SMALL = Deck("marshal-oriel", {"pikeman": 2, "ships-parrot": 1})
SMALL_TEXT = "leader: Marshal Oriel\n2 Pikeman\n1 Ship's Parrot\n"


@pytest.fixture
def browser(ada):
    return cast.client_of(ada)


@pytest.fixture
def empty(ada):
    return saved_decks.add(ada, "Empty", Deck("marshal-oriel"))


@pytest.fixture
def legal(ada):
    return saved_decks.add(ada, "Wall", STARTER)


def words(response):
    return html.unescape(response.text)


def edit(browser, saved, **button):
    response = browser.post(f"{DECKS}{saved.pk}/edit/", button, headers=SCRIPT)
    saved.refresh_from_db()
    return response


def upload(browser, data, **fields):
    return browser.post(f"{DECKS}import/", {"file": SimpleUploadedFile("Ours.txt", data), **fields})


def test_a_deck_can_begin_as_a_starter(browser):
    page = browser.post(f"{DECKS}new/", {"starter": "legion"}, follow=True)
    assert SavedDeck.objects.get().deck == STARTER
    assert "Ready to play" in page.text


def test_a_deck_from_nothing_begins_with_its_leader_and_then_offers_only_what_fits(browser):
    assert "Choose a leader" in browser.post(f"{DECKS}new/", follow=True).text
    saved = SavedDeck.objects.get()
    page = browser.post(f"{DECKS}{saved.pk}/edit/", {"leader": "marshal-oriel"}, follow=True)
    assert {it.face.id for it in page.context["found"]} == {it.id for it in CARDS.pool("legion")}


def test_each_edit_is_saved_and_answered_with_what_the_engine_finds_wrong(browser, empty):
    assert "Add 24 more cards" in edit(browser, empty, add="pikeman").text
    assert empty.cards == {"pikeman": 1}
    assert "Add 25 more cards" in edit(browser, empty, remove="pikeman").text
    assert empty.cards == {}


def test_with_no_script_an_edit_comes_back_to_the_same_search_and_card(browser, empty):
    response = browser.post(f"{DECKS}{empty.pk}/edit/?kind=unit", {"add": "pikeman"})
    assert response.url == f"{DECKS}{empty.pk}/?kind=unit#card-pikeman"


def test_a_copy_too_many_is_refused_with_the_reason(browser, empty):
    answers = [edit(browser, empty, add="pikeman") for _ in range(3)]
    assert answers[-1].text == "A deck can hold 2 copies of Pikeman."
    assert empty.cards == {"pikeman": 2}


@pytest.mark.parametrize(
    "button", [{"add": "zebra"}, {"add": "plain5"}, {"add": "recruit"}, {"leader": "pikeman"}, {}]
)
def test_an_edit_that_makes_no_sense_changes_nothing(browser, legal, button):
    assert edit(browser, legal, **button).status_code in (400, 422)
    assert legal.deck == STARTER


def test_a_leader_of_another_faction_loses_no_card_until_asked(browser, ada):
    saved = saved_decks.add(ada, "Mixed", Deck("marshal-oriel", {"pikeman": 2, "sellsword": 1}))
    edit(browser, saved, leader="lord-sexton")
    assert "Pikeman belongs to the Brass Legion" in browser.get(saved.get_absolute_url()).text
    edit(browser, saved, strays="")
    assert saved.deck == Deck("lord-sexton", {"sellsword": 1})


def test_only_the_owners_finished_decks_can_be_brought_to_a_table(browser, ada, ben, empty, legal):
    starters = deck_choices(None)
    assert [choice.setup["deck"] for choice in starters] == list(CARDS.starters)
    assert [choice.label for choice in deck_choices(ada)[len(starters) :]] == ["Wall"]
    assert deck_choices(ben) == starters
    assert browser.get(DECKS).text.count("Not yet playable") == 1


def test_editing_or_deleting_a_deck_never_touches_a_match(browser, ada, ben, legal):
    browser.post("/games/gwent/", {"setup": legal.setup_key, "ticket": Ticket.new().signed})
    match = Match.objects.get()
    edit(browser, legal, remove=STARTER.spread()[0])
    seating.join(match.pk, ben)
    browser.post(f"{DECKS}{legal.pk}/delete/")
    assert not SavedDeck.objects.exists()

    match.refresh_from_db()
    side = games.restore(json.loads(match.snapshot)).state.sides[match.seats.get(player=ada).number]
    assert Deck(side.leader, dict(Counter(side.hand + side.deck))) == STARTER
    assert browser.get(f"/matches/{match.pk}/").status_code == 200


def test_a_name_is_tidied_and_stays_text(browser, legal):
    page = browser.post(f"{DECKS}{legal.pk}/rename/", {"name": " <i>Big\0\r\n wall "}, follow=True)
    assert SavedDeck.objects.get().name == "<i>Big wall"
    assert "<i>" not in page.text


@pytest.mark.parametrize("name", ["  ", "x" * 41])
def test_a_name_of_the_wrong_length_is_refused(browser, legal, name):
    assert "1 to 40 characters" in browser.post(f"{DECKS}{legal.pk}/rename/", {"name": name}).text


def test_a_copy_has_a_name_and_a_life_of_its_own(browser, legal):
    browser.post(f"{DECKS}{legal.pk}/copy/")
    edit(browser, legal, remove=STARTER.spread()[0])
    assert SavedDeck.objects.get(name="Wall 2").deck == STARTER


@pytest.mark.parametrize("action", ["", "export/", "download/"])
def test_nobody_else_can_read_a_deck(client, ben, legal, action):
    for other in (client, cast.client_of(ben)):
        assert other.get(f"{DECKS}{legal.pk}/{action}").status_code == 404


@pytest.mark.parametrize("action", ["edit/", "rename/", "copy/", "delete/"])
def test_nobody_else_can_change_a_deck(client, ben, legal, action):
    for other in (client, cast.client_of(ben)):
        form = {"name": "Mine", "add": "sellsword"}
        assert other.post(f"{DECKS}{legal.pk}/{action}", form).status_code == 404
    assert [(it.name, it.deck) for it in SavedDeck.objects.all()] == [("Wall", STARTER)]


def test_at_the_limit_no_deck_is_added_and_pasted_text_is_kept(browser, ada, legal):
    SavedDeck.objects.bulk_create(SavedDeck(owner=ada) for _ in range(saved_decks.MAX_DECKS - 1))
    for action in ("new/", f"{legal.pk}/copy/", "import/"):
        page = words(browser.post(DECKS + action, {"text": SMALL_TEXT}))
        assert "You can keep 50 decks" in page
    assert SMALL_TEXT in page
    assert SavedDeck.objects.count() == saved_decks.MAX_DECKS


def test_the_list_takes_as_many_queries_for_many_decks_as_for_one(browser, ada, legal):
    def queries():
        with CaptureQueriesContext(connection) as made:
            browser.get(DECKS)
        return len(made)

    queries()
    for_one = queries()
    for _ in range(5):
        saved_decks.add(ada, "More", STARTER)
    assert queries() == for_one


def test_a_visitors_deck_follows_them_into_an_account(client, ada, legal):
    client.post(f"{DECKS}import/", {"text": SMALL_TEXT, "name": "Wall"})
    client.post(reverse("account_login"), {"login": "Ada", "password": cast.PASSWORD})
    assert SavedDeck.objects.get(owner=ada, name="Wall 2").deck == SMALL


def test_a_deck_still_opens_when_a_later_release_drops_its_cards(browser, ada):
    old = SavedDeck.objects.create(
        owner=ada, name="Old", leader="old-king", cards={"pikeman": 2, "old-guard": 1}
    )
    assert "left out: old-king, old-guard" in browser.get(old.get_absolute_url()).text
    assert "Not yet playable" in browser.get(DECKS).text
    assert browser.get(f"{DECKS}{old.pk}/download/").text == "2 Pikeman\n"


def test_a_players_decks_are_exported_and_erased_with_their_data(ada, ben, legal):
    bens = saved_decks.add(ben, "His", SMALL)
    [deck] = json.loads(json.dumps(personal_data.export(ada)))["decks"]
    assert (deck["name"], deck["cards"]) == ("Wall", STARTER.cards)
    personal_data.erase(ada)
    assert list(SavedDeck.objects.all()) == [bens]


def test_a_download_imports_as_the_same_deck(browser, legal):
    download = browser.get(f"{DECKS}{legal.pk}/download/")
    assert download["Content-Disposition"] == 'attachment; filename="wall.txt"'
    assert export_deck(STARTER, CARDS) in words(browser.get(f"{DECKS}{legal.pk}/export/"))
    upload(browser, download.content)
    assert SavedDeck.objects.get(name="Ours").deck == STARTER


def test_pasted_text_reads_as_people_type_it(browser):
    text = "\ufeffLEADER:marshal oriel\r\n\r\n  2x PIKEMAN \r\nship’s parrot x1"
    browser.post(f"{DECKS}import/", {"text": text})
    assert SavedDeck.objects.get().deck == SMALL


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_alike_however_it_was_saved(browser, encoding):
    upload(browser, SMALL_TEXT.replace("'", "’").replace("\n", "\r\n").encode(encoding))
    assert SavedDeck.objects.get().deck == SMALL


@pytest.mark.parametrize("encoding", ["cp1250", "utf-8"])
def test_a_files_title_is_left_out_and_the_player_is_told(browser, encoding):
    response = upload(browser, f"Żółta ściana\r\n{SMALL_TEXT}".encode(encoding))
    assert SavedDeck.objects.get().deck == SMALL
    assert "left out line 1," in browser.get(response.url).text


@pytest.mark.parametrize(
    "title", ["Příliš žluťoučký kůň", "Talia Łukasza", "Žlutý kůň", "Żółta ściana", "Első pakli"]
)
def test_a_file_in_the_central_european_code_page_comes_back_as_it_was_written(browser, title):
    text = f"{title}\n{SMALL_TEXT}2 Drumer"
    assert f"{text}</textarea>" in words(upload(browser, text.encode("cp1250")))


def test_a_card_can_be_taken_out_of_a_deck_with_no_leader(browser, ada):
    saved = saved_decks.add(ada, "Headless", Deck(None, {"pikeman": 2}))
    assert "Choose a leader" in edit(browser, saved, remove="pikeman").text
    assert saved.cards == {"pikeman": 1}


def test_an_unknown_card_is_named_with_its_line_and_nothing_typed_is_lost(browser):
    text = "\nleader: Marshal Oriel\n2 Pikemen"
    page = words(browser.post(f"{DECKS}import/", {"text": text, "name": "Spears"}))
    assert "Line 3: there is no card “Pikemen”. The nearest is Pikeman." in page
    assert f">\n{text}</textarea>" in page
    assert 'value="Spears"' in page
    assert not SavedDeck.objects.exists()


def test_a_file_with_a_mistake_comes_back_as_text_to_correct(browser):
    assert "2 Pikemen</textarea>" in upload(browser, "2 Pikemen".encode("utf-16")).text
    assert "typed</textarea>" in upload(browser, b"2 Pikemen", text="typed").text


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"2 Pikeman\n" * 100_000, "at most 32 KiB"),
        (b"2 Pikeman\n" * 1_000, "at most 8,000 characters"),
        (b"99999999999999999999 Pikeman", "more than 200 cards"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"\n\n", "no card to import"),
        (b"", "file is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_deck_is_refused_with_the_reason(browser, data, reason):
    assert reason in upload(browser, data).text
    assert not SavedDeck.objects.exists()


def test_an_import_that_breaks_the_rules_opens_in_the_builder_to_be_mended(browser):
    text = "leader: Marshal Oriel\n9 Pikeman\n1 Recruit"
    page = browser.post(f"{DECKS}import/", {"text": text}, follow=True).text
    assert "2 copies of Pikeman, not 9" in page
    saved = SavedDeck.objects.get()
    edit(browser, saved, remove="pikeman")
    edit(browser, saved, remove="recruit")
    assert saved.cards == {"pikeman": 2}

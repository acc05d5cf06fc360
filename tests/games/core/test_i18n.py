import json
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

import games
from games.core.i18n import Message, _, cache_by_language, lazy

LEFT, GONE = "You left the game.", "Du hast die Partie verlassen."


@pytest.mark.parametrize("code", ["de", "DE", " de ", "de-AT", "de_CH.UTF-8"])
def test_a_block_is_german_and_what_is_around_it_english(code, monkeypatch):
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    with games.language(code):
        with games.language("en"):
            assert _(LEFT) == LEFT
        assert _(LEFT) == GONE
        assert ThreadPoolExecutor(1).submit(_, LEFT).result() == LEFT
    assert _(LEFT) == LEFT


@pytest.mark.parametrize("code", ["sv", "", "../de", "german", None])
def test_a_language_with_no_catalogue_is_refused(code):
    with pytest.raises(games.SetupError, match="The languages are en, de"), games.language(code):
        pass


def test_a_declaration_is_plain_text_in_the_language_in_which_it_is_read():
    game = games.get("catan")

    def declared():
        return json.loads(json.dumps([game.title, game.options[0].label, game.presets[0].title]))

    english = declared()
    with games.language("de"):
        german = declared()
    assert (english[0], german[0]) == ("Siedler of Catan", "Siedler von Catan")
    assert english[1] != german[1]
    assert declared() == english


def test_a_stored_message_is_read_in_todays_language_and_its_blanks_stay_text():
    stored = msgspec.json.encode(lazy("{name} left the game.", name=["{name}", "Zoë"]))
    with games.language("de"):
        text = str(msgspec.json.decode(stored, type=Message))
    assert text == "{name} und Zoë hat die Partie verlassen."


def test_a_cache_keeps_each_language_apart():
    calls = []

    @cache_by_language
    def sentence():
        calls.append(_(LEFT))
        return calls[-1]

    for code, text in [("en", LEFT), ("de", GONE)] * 2:
        with games.language(code):
            assert sentence() == text
    assert calls == [LEFT, GONE]

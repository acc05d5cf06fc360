import pytest

import games
from games.core.events import Names, sentences
from games.core.i18n import plazy
from games.core.vocabulary import Vocabulary
from games.nou.events import Ended

NOU = {"hands": [["7h", "Jh", "Kh", "Ah", "B", "3s"], ["4c", "5c"]], "top": "9h", "draw": ["2c"]}
WHOT = {"hands": [["circle 5", "whot"], ["star 4"]], "top": "circle 7", "draw": ["star 1"] * 5}


def table_of(name):
    if name == "nou":
        return games.start(name, 2, 1, position=NOU)
    return games.start(name, 2, 1, {"last_card": True}, WHOT)


@pytest.fixture
def in_german():
    with games.language("de"):
        yield


@pytest.mark.parametrize(
    ("name", "typed", "move"),
    [
        ("nou", "Herz 7", "play 7h"),
        ("nou", "die Herz-7 legen", "play 7h"),
        ("nou", "lege den Herzbuben", "play Jh"),
        ("nou", "HERZ KOENIG", "play Kh"),
        ("nou", "Ko\N{COMBINING DIAERESIS}nig", "play Kh"),
        ("nou", "Herz-Aß", "play Ah"),
        ("nou", "B Karo", "play B d"),
        ("nou", "Karte ziehen", "take"),
        ("nou", "zieh 1", "take"),
        ("nou", "7 of hearts", "play 7h"),
        ("nou", "Aufgeben", "forfeit"),
        ("whot", "lege die Kreis-5", "play circle 5"),
        ("whot", "Whot Viereck, letzte Karte!", "play whot square last"),
        ("whot", "zum Markt gehen", "market"),
        ("whot", "5 ball", "play circle 5"),
    ],
)
def test_german_is_read_and_the_record_stays_canonical(in_german, name, typed, move):
    table = table_of(name)
    table.play(0, typed)
    assert table.record()["moves"] == [{"seat": 0, "move": move}]


def test_german_is_not_read_in_english():
    with pytest.raises(games.IllegalMove, match="That is not a move"):
        table_of("nou").play(0, "Herz 7")


def test_a_german_who_writes_b_for_bube_does_not_lose_their_b(in_german):
    with pytest.raises(games.IllegalMove, match="Das ist kein Zug"):
        table_of("nou").play(0, "Herz B")


def test_a_form_with_two_meanings_is_a_clash_and_english_keeps_its_own(in_german):
    clubs, cross = plazy("typed in nou", "clubs"), plazy("typed in whot", "cross")
    assert Vocabulary([clubs, cross]).clashes() == ["Kreuz (cross)"]
    assert Vocabulary([clubs, plazy("unknown", "kreuz")]).to_english("Kreuz") == "Kreuz"


def test_no_catalogue_changes_a_legal_move(in_german, monkeypatch):
    table = table_of("nou")
    monkeypatch.setattr(table.game.vocabulary, "to_english", lambda text: "take")
    assert table.play(0, "7h")[0].move == "play 7h"


def test_german_has_its_persons_and_cases(in_german):
    table = table_of("nou")
    [played] = table.play(0, "Bube")
    assert sentences(played.events, Names(["Ada", "Ben"], 1)) == [
        "Ada hat den Herz-Buben gelegt.",
        "Ada hat dich mit 2 Karten angegriffen.",
    ]
    tie = Ended((0, 1), "blocked")
    assert "Ada und du habt mit" in tie.sentence(Names(["Ada", "Ben"], 1))
    assert "Ada und Ben haben mit" in tie.sentence(Names(["Ada", "Ben"]))

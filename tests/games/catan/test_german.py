import pytest

import games
from games.catan import GAME, notation
from games.catan.events.building import AwardMoved
from games.catan.events.dice import BankShort, RobberMoved, Stole
from games.catan.islands import STANDARD
from games.catan.terminal import DISPLAY
from games.catan.typed_words import EXAMPLES
from games.core.events import Names
from lobby.boards.catan.place_names import place_names
from tests.games.catan.tables import NAMES, after_roll, before_roll, play, refusal, told


@pytest.fixture(autouse=True)
def german():
    with games.language("de"):
        yield


def test_every_example_means_in_german_what_it_means_in_english():
    for example in [it for examples in EXAMPLES.values() for it in examples]:
        assert str(example) != example.text
        typed = GAME.vocabulary.to_english(str(example))
        assert notation.parse(typed, STANDARD) == notation.parse(example.text, STANDARD)


def test_german_words_make_canonical_moves():
    table = before_roll(settlements=[["6,6"]], hands=[{"brick": 1, "lumber": 2, "wool": 4}])
    lines = [
        "WUERFELN",
        "strasse bauen 6,6 7,7",
        "tausche 4 Schafe gegen Erz",
        "biete holz für erz",
    ]
    assert [move.move for line in lines for move in table.play(0, line)] == [
        "roll",
        "build road 6,6 7,7",
        "bank wool for ore",
        "offer 1 lumber for 1 ore",
    ]


def test_a_refusal_declines_what_is_missing():
    table = after_roll(hands=[{"ore": 1}])
    assert refusal(table, 0, "biete 1 lehm 1 wolle 2 erz für holz") == (
        "Für diesen Tausch brauchst du 1 Lehm, 1 Wolle und 2 Erz; "
        "du hast keinen Lehm, keine Wolle und 1 Erz."
    )
    assert refusal(table, 0, "spiele Monopol") == "Schreib das so: „spiele Monopol Wolle“."


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (Stole(0, 1, "ore"), "Du hast 1 Erz von Ben geraubt."),
        (Stole(1, 0, "ore"), "Ben hat dir 1 Erz geraubt."),
        (Stole(1, 2, "ore"), "Ben hat eine Karte von Cy geraubt."),
        (RobberMoved(1, "6,8", "7,11", None, None), "Ben hat den Räuber in die Wüste gesetzt."),
        (
            AwardMoved("largest_army", 1, 0, 4),
            "Ben hat dir mit 4 Rittern die Größte Rittermacht abgenommen.",
        ),
        (
            BankShort("ore", [0, 1]),
            "Die Bank hatte zu wenig Erz für dich und Ben, also hat niemand etwas davon bekommen.",
        ),
    ],
)
def test_the_log_puts_the_reader_in_the_right_case(event, sentence):
    assert told([event], reader=0) == [sentence]


def test_a_place_has_its_own_preposition_and_gender_in_each_language():
    table = games.start("catan", 2, 0, {"board": "fixed"})
    events = play(table, 0, "baue Siedlung 7,3") + play(table, 0, "baue Straße 6,4 7,3")
    titles, locations = place_names(table.typed_view(0))
    assert events[0].sentence(Names(NAMES, 1, locations)) == (
        "Ada hat an der Nordspitze bei Wolle 2 (Getreidehafen) eine Siedlung gegründet."
    )
    assert titles["6,6 7,7"] == "Weg zwischen Wolle 2 und Lehm 6"
    assert locations["6,6 7,7"] == "auf dem Weg zwischen Wolle 2 und Lehm 6"
    with games.language("en"):
        assert place_names(table.typed_view(0)).locations["7,11"] == "on the desert"


def test_the_terminals_questions_take_german_answers():
    table = after_roll(hands=[{"wool": 4}], cards=[["monopoly"]])
    menu = DISPLAY.menu(table.typed_view(0), table.legal_moves(0), Names(NAMES, 0)).answers
    monopoly = menu[6].then.read("monopol").read("Holz")
    trade = menu[7].then.read("Wolle").read("erz")
    offer = menu[8].then.read("Wolle").read("2 Erz")
    assert [
        it.move for line in (monopoly, offer, "zurückziehen", trade) for it in table.play(0, line)
    ] == [
        "play monopoly lumber",
        "offer 1 wool for 2 ore",
        "withdraw",
        "bank wool for ore",
    ]

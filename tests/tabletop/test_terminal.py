import io
import json
import re
from pathlib import Path
from random import Random

import pytest

import games
from games.catan.islands import LARGE, STANDARD
from games.catan.terminal import menu as catan_menu
from games.core.display import Display
from games.core.events import Names
from games.gwent.catalogue import card_set
from games.gwent.deck_text import export_deck
from tabletop.terminal import play, prompt
from tabletop.terminal.displays import display_of

NOU = {"hands": [["3s", "7h", "9d", "C"], ["2d", "4d"]], "top": "7c", "draw": ["2h", "4h", "5h"]}
SETTLED = {"settlements": [["6,6"], ["8,12"]], "roads": [["6,6 7,7"], []], "dice": [12]}


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Plays with these lines typed, and returns what was shown. The record is in game.json."""
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")

    def run(command, *lines, at_keyboard=False):
        typed = io.StringIO("".join(f"{line}\n" for line in lines))
        typed.isatty = lambda: at_keyboard
        monkeypatch.setattr("sys.stdin", typed)
        play.main(command.split() if at_keyboard else ["--save", "game.json", *command.split()])
        return capsys.readouterr().out

    return run


def at(game, position, players=2):
    Path("start.json").write_text(
        json.dumps(games.start(game, players, 1, None, position).record())
    )
    return "--resume start.json"


def saved():
    return json.loads(Path("game.json").read_text())


def moves(seat=0):
    return [entry["move"] for entry in saved()["moves"] if entry["seat"] == seat]


def leaves(question):
    for answer in question.answers.values():
        yield from [answer.then] if isinstance(answer.then, str) else leaves(answer.then)


@pytest.mark.parametrize("game", games.names())
def test_a_game_is_played_to_its_end_in_plain_text(run, game):
    table = games.start(game, 2, 5)
    while table.result is None:
        seat = table.waiting_for()[0]
        bot = games.bot(game, "casual", table.version)
        table.play(seat, bot.choose(table.view(seat), table.legal_moves(seat)))
    record = table.record()
    last = record["moves"].pop()
    Path("start.json").write_text(json.dumps(record))

    shown = run("--resume start.json --humans 2", "?", "nonsense", "look", last["move"])
    assert "Your moves:" in shown
    assert "The game is over." in shown
    assert "\x1b" not in shown
    assert "[/]" not in shown
    assert games.replay(saved()).result == table.result


@pytest.mark.parametrize("game", ["catan", "gwent", "whot"])
def test_the_menu_leads_to_every_legal_move_and_to_no_other(game):
    table, chance = games.start(game, games.get(game).default_players, 2), Random(2)
    display = display_of(table.game)
    while table.result is None and table.version < 700:
        seat = chance.choice(table.waiting_for())
        legal = table.legal_moves(seat)
        menu = display.menu(table.typed_view(seat), legal, Names("ABCD", seat))
        reached = set(leaves(menu)) or {menu.read(move.split()[-1]) for move in legal}
        assert reached == {move for move in legal if not move.startswith("offer")}
        table.play(seat, chance.choice(legal))


def test_a_game_without_a_display_of_its_own_is_playable(run, monkeypatch):
    monkeypatch.setattr(prompt, "display_of", lambda game: Display())
    shown = run(at("nou", NOU), "1")
    assert 'hand: ["3s", "7h", "9d", "C"]' in shown
    assert moves() == ["play 7h"]


def test_there_is_colour_where_the_terminal_has_it(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "\x1b[1;31m7h" in run(at("nou", NOU))


@pytest.mark.parametrize(
    ("lines", "made"),
    [
        ([",2"], ["play 7h"]),
        (["\ufeff,4H\r"], ["play C h"]),
        ([".", "?", ""], ["take", "take"]),
        (["", "3s", ",9", "[/red]", "7"], ["play 7h"]),
        ([" QUIT ", "7h"], []),
    ],
)
def test_nou_takes_its_prompt_language(run, lines, made):
    assert "2:7h*" in run(at("nou", NOU), *lines)
    assert moves() == made


def test_a_space_plays_the_only_card_that_fits(run):
    run(at("nou", {**NOU, "hands": [["3s", "7h"], ["2d"]]}), " ")
    assert moves() == ["play 7h"]


def test_the_header_can_be_left_out_and_asked_for(run):
    assert "Top: 7c" in run(at("nou", NOU))
    assert "Top: 7c" not in run(at("nou", NOU) + " --no-header")
    assert "Top: 7c" in run(at("nou", NOU) + " --no-header", "look")


def test_the_island_shows_every_coordinate_piece_and_harbour(run):
    shown = run(at("catan", {**SETTLED, "cities": [[], ["7,19"]]}))
    assert set(re.findall(r"\d+,\d+", shown)) == {*STANDARD.corner_names, *STANDARD.field_names}
    for mark in ("6,6:S0", "8,12:S1", "7,19:C1", "ROB 7,11"):
        assert mark in shown
    assert (shown.count("=0="), shown.count("3:1")) == (1 + 1, 4 + 1)  # With the key's.


def test_the_catan_menu_asks_for_what_each_command_needs(run):
    hand = {"brick": 1, "lumber": 1, "wool": 6}
    lines = [
        "1",
        "4",
        "2",
        "",
        "2",
        "1,1 2,2",
        "7, 9 7,7",
        "7",
        "wool",
        "ore",
        "8",
        "2 wool",
        "ore",
    ]
    shown = run(at("catan", {**SETTLED, "hands": [hand, {}]}), *lines)
    assert "4 is not on the menu" in shown
    assert "A road joins two neighbouring corners" in shown
    assert moves() == ["roll", "build road 7,7 7,9", "bank wool for ore", "offer 2 wool for 1 ore"]
    assert moves(1) == ["decline 1"]


def test_the_large_island_fits_the_screen_and_each_player_has_a_colour(run):
    far = {"settlements": [[], [], [], [], ["1,13", "2,12"], ["13,15", "7,25"]]}
    shown = run(at("catan", far, players=6))
    assert set(re.findall(r"\d+,\d+", shown)) == {*LARGE.corner_names, *LARGE.field_names}
    assert all(mark in shown for mark in ("1,13:S4", "2,12:S4", "13,15:S5", "7,25:S5"))
    assert shown.count("3:1") == 5 + 1
    colours = re.findall(r"Seat \d: .*?\((\w+)\)", shown)
    assert colours == ["red", "blue", "orange", "violet", "teal", "pink"]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", "roll|build city|Build  road|7,7 7,9|build settlement|1|trade with bank|wool|ore"),
        ("de", "würfeln|Stadt|baue Straße|7,7 7,9|Siedlung|1|handle mit der Bank|Wolle|Erz"),
    ],
)
def test_a_bare_command_asks_for_the_rest(run, language, lines):
    hand = {"brick": 2, "lumber": 2, "wool": 5, "grain": 1}
    start = at("catan", {**SETTLED, "hands": [hand, {}]})
    shown = run(f"{start} --language {language}", *lines.split("|"))
    assert moves() == ["roll", "build road 7,7 7,9", "build settlement 7,9", "bank wool for ore"]
    assert ("A city needs 2 grain and 3 ore" in shown) == (language == "en")


def test_a_bare_command_works_within_another_question_and_says_why_it_cannot(run):
    hand = {"brick": 1, "lumber": 1, "grain": 2, "ore": 3}
    lines = ["build road", "roll", "bank", "build road", "build city", "6,6"]
    shown = run(at("catan", {**SETTLED, "hands": [hand, {}]}), *lines)
    assert "Roll the dice first." in shown
    assert "The bank asks 4 ore for 1 wool; you have 3." in shown
    assert moves() == ["roll", "build city 6,6"]


def test_the_menu_makes_an_offer_for_any_card_to_one_seat(run):
    start = at("catan", {**SETTLED, "hands": [{"wool": 2}, {}, {"ore": 1}]}, players=3)
    shown = run(f"{start} --humans 3", "roll", "8", "2 wool", "any to 2", "4", "1")
    assert "Player 1 offers 2 wool for any card of yours." in shown
    assert moves() == ["roll", "offer 2 wool for any to 2", "confirm 1 with 2"]
    assert (moves(1), moves(2)) == ([], ["counter 1 1 ore for 2 wool"])


def test_at_a_keyboard_with_no_flags_catan_asks_for_players_and_points(run):
    shown = run("catan", "7", "many", "5", "2", "8", at_keyboard=True)
    for text in ("2 to 6 players, not 7", "from 3 to 15", "for 5 players", "0/8 points"):
        assert text in shown
    assert "0/10 points" in run("catan", "", "", at_keyboard=True)
    assert "Wie viele" in run("catan --language de", "verlassen", at_keyboard=True)
    assert "points" not in run("catan", at_keyboard=True)


def test_nothing_is_asked_with_a_flag_or_by_a_game_that_has_no_questions(run):
    for command in ("catan --seed 0", "whot"):
        assert "How many" not in run(command, at_keyboard=True)


def test_a_whole_move_is_taken_as_one_when_catan_asks_what_to_offer():
    assert catan_menu._terms("offer").read("end") == "end"


def test_whots_places_stand_beside_the_totals_that_decide_them(run):
    assert "(hand total: 0)" in run("whot --players 4 --humans 0 --seed 2")


def test_a_hand_shows_only_after_the_keyboard_has_been_handed_over(run):
    shown = run(at("nou", NOU) + " --humans 2", "", ".", "7h", "")
    _, first, second = shown.split("Pass the keyboard to")
    assert ("9d" in first, "4d" in first, "2 of hearts" in first) == (True, False, True)
    assert ("9d" in second, "4d" in second, "2 of hearts" in second) == (False, True, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deck_is_read_from_a_file_or_named(run, encoding):
    deck = export_deck(card_set().starters["legion"], card_set())
    Path("deck.txt").write_text(deck, encoding, newline="\r\n")
    shown = run("gwent --deck deck.txt --deck Barrow --seed 3", "? drummer")
    assert saved()["setups"] == [{"deck": deck}, {"deck": "barrow"}]
    assert "Drummer (4) Turn end (flanked)" in shown


def test_an_empty_file_is_not_taken_for_a_starters_name(run):
    Path("deck.txt").write_text("\n")
    with pytest.raises(SystemExit, match=r"deck\.txt is empty"):
        run("gwent --deck deck.txt")


def test_a_closed_input_is_the_end_of_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    play.main(["nou", "--seed", "1"])
    assert capsys.readouterr().out.endswith("Goodbye.\n")


def test_a_leader_is_not_spent_on_no_target_without_asking(run):
    assert "has no target now" in run("gwent --seed 2 --deck corsairs", "0", "20", "", "30")
    assert moves() == ["keep", "pass"]


def test_a_player_who_forfeits_is_placed_last(run):
    assert "2nd  You (gave up)" in run("whot", "forfeit")


def test_a_resumed_game_goes_on_as_the_unbroken_one_would(run):
    command = "whot --players 3 --seed 4 --level strong --option stack=yes"
    run(command, *"111111")
    unbroken = saved()
    assert "game.json.bak" in run(command, *"111")
    assert json.loads(Path("game.json.bak").read_text()) == unbroken
    run("--resume game.json", *"111")
    assert saved() == unbroken
    assert (unbroken["seed"], unbroken["options"]["stack"], len(moves())) == (4, True, 6)


def test_ctrl_c_leaves_cleanly_with_the_game_saved(run, monkeypatch):
    lines = ["."]

    def type_then_interrupt(prompt):
        if not lines:
            raise KeyboardInterrupt
        return lines.pop()

    monkeypatch.setattr("builtins.input", type_then_interrupt)
    assert "tabletop play --resume game.json" in run(at("nou", NOU))
    assert moves() == ["take"]


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("", "Name a game"),
        ("chess", "no game 'chess'"),
        ("nou --players 11", "2 to 10 players"),
        ("nou --players 2 --humans 3", "--humans must be"),
        ("nou --option decks=9", "from 1 to 4"),
        ("nou --deck legion", "no setup"),
        ("gwent --deck nobody", "no starter deck"),
        ("gwent --deck lost.txt", "Cannot read lost.txt"),
        ("nou --save lost/game.json", "Cannot save"),
        ("nou --save .", "not an ordinary file"),
        ("--resume lost.json", "Cannot read lost.json"),
        ("--resume broken.json", "broken.json: Line 1"),
        ("whot --resume start.json", "a game of nou"),
        ("--resume start.json --seed 1", "its own"),
    ],
)
def test_a_game_that_cannot_start_says_why_and_saves_nothing(run, command, why):
    at("nou", NOU)
    Path("broken.json").write_text("{")
    with pytest.raises(SystemExit, match=why):
        run(command)
    assert not Path("game.json").exists()


def test_an_answer_is_taken_back_after_the_keyboard_has_been_passed_on(run):
    start = at("catan", {**SETTLED, "hands": [{"wool": 1}, {"ore": 1}]})
    lines = ["roll", "offer wool for ore", "accept", "back 2", "decline", "withdraw"]
    assert "back 2 takes back the answer of Player 2." in run(f"{start} --humans 2", *lines)
    assert moves(1) == ["accept 1", "retract 1", "decline 1"]

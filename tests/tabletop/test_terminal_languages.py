import io
import json

import pytest

import games
from tabletop.terminal import languages, play, prompt, verify
from tests.pseudo import unreached


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(command, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        play.main(command.split())
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8", "LC_CTYPE": "C.UTF-8"}, "de"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "de_DE@euro"}, "de"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ja:de:en"}, "de"),
        ({"LC_ALL": "C.UTF-8", "LC_MESSAGES": "de_DE", "LANGUAGE": "de"}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANG": "/no/such locale"}, "en"),
    ],
)
def test_the_default_follows_the_locale(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert languages.of_locale() == language


def test_the_option_overrules_the_locale(run, monkeypatch, capsys):
    monkeypatch.setenv("LC_MESSAGES", "de_DE.UTF-8")
    assert "Bis bald." in run("nou")
    assert "Goodbye." in run("nou --language EN")
    with pytest.raises(SystemExit):
        run("nou --language xx")
    assert "en, de" in capsys.readouterr().err


def test_help_and_errors_are_in_the_language_too(run, capsys):
    with pytest.raises(SystemExit):
        run("-h --language de")
    assert "Spiele und ihre Hausregeln" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="Datei oder Ordner nicht gefunden"):
        run("--resume none.json --language de")


def test_commands_are_read_in_german_and_in_english(run):
    shown = run("whot --seed 1 --language de", "Hilfe", "help", "VERLASSEN", "hilfe")
    assert shown.count("Deine Züge:") == 2
    shown = run("whot --seed 1 --language de", "zeigen", "aufgeben")
    assert "Die Partie ist zu Ende. Bot A hat gewonnen." in shown
    assert "Du (aufgegeben)" in shown
    with games.language("de"):
        assert prompt.COMMAND_WORDS.clashes() == []


@pytest.mark.parametrize("name", games.names())
def test_no_command_hides_a_games_own_word(name):
    with games.language("de"):
        for word in prompt.COMMAND_WORDS.words:
            for form in prompt.forms(word):
                assert games.get(name).vocabulary.to_english(form) in (form, word.text)


def test_a_sitting_says_nothing_that_a_catalogue_cannot_reach(run, pseudo_language):
    lines = ["", "99", "? zzz", "forfeit"]
    shown = run(f"whot --seed 1 --humans 2 --save 1 --language {pseudo_language}", *lines)
    assert unreached(shown, typed=[*lines, "Whot"]) == set()


def test_verify_keeps_the_marks_that_programs_read(tmp_path, capsys):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(games.start("nou", 2, 1).record()))
    verify.main([str(path), "--language", "de"])
    said = capsys.readouterr().out
    assert "\nnote  Signatur: Es gibt keine." in said
    assert "\nok    Züge: 0 Züge nachgespielt" in said

import re
import sys

import pytest

import games
from games.core import arena
from tabletop.arena import main

BOTS = """
import games

def first(view, legal_moves):
    return legal_moves[0]

class Own(games.Bot):
    pass

def cheat(view, legal_moves):
    return "star 99" if len(view["hand"]) == 1 else legal_moves[0]

class Crash:
    def choose(self, view, legal_moves):
        return view["nothing"]
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line):
        main(["--language", "en", *line.split()])
        return capsys.readouterr()

    return run


class Watcher:
    def __init__(self):
        self.first = None

    def choose(self, view, legal_moves, history):
        self.first = self.first or view
        self.last = view, history
        return legal_moves[0]


def test_each_bot_plays_each_seat_of_a_deal_and_gets_that_seats_history():
    watchers = [Watcher() for _ in range(3)]
    making = iter(watchers)
    results = list(arena.play("whot", [lambda seed: next(making), lambda seed: Watcher()], 3, 7))
    table = games.start("whot", 2, 7)
    assert [it.first["seat"] for it in watchers] == [0, 1, 0]
    assert watchers[0].first == table.view(0) != watchers[2].first
    assert results[0] == results[1][::-1]
    seen = []
    while table.result is None:
        [seat] = table.waiting_for()
        seen.append((table.view(seat), table.history(seat)))
        table.play(seat, table.legal_moves(seat)[0])
    assert watchers[0].last in seen
    assert watchers[1].last in seen


@pytest.mark.parametrize(
    ("wins", "count", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))]
)
def test_the_interval_is_wilsons(wins, count, interval):
    assert arena.Share(wins, count).interval == pytest.approx(interval, abs=1e-4)


def test_a_seed_repeats_a_run_and_a_pipe_gets_no_progress_bar(run):
    line = "whot expert my_bots:first my_bots:Own --games 3 --seed 1 --effort 0.01"
    printed = run(line)
    assert (printed, printed.err) == (run(line), "")
    shares = re.findall(r"([\d.]+)% +[\d.]+% – [\d.]+%", printed.out)
    assert sum(map(float, shares)) == pytest.approx(100, abs=0.2)


def test_a_fault_is_told_with_the_seed_that_repeats_it(run, capsys):
    with pytest.raises(SystemExit, match=r"my_bots:cheat failed .* 'star 99'") as first:
        run("whot strong my_bots:cheat")
    with pytest.raises(SystemExit) as again:
        run("whot strong my_bots:cheat " + str(first.value).partition("again, add ")[2])
    assert str(again.value) == str(first.value)
    with pytest.raises(SystemExit, match=r"seed 5\. It raised KeyError"):
        run("whot strong my_bots:Crash --seed 5")
    assert "my_bots.py" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("whot strong", "players, not 1"),
        ("whot strong best", "no bot level 'best'"),
        ("whot strong my_bots:none", "Cannot load my_bots:none"),
        ("whot strong my_bots:games.LEVELS", "has no method choose"),
        ("whot strong strong --option x=1", "no option 'x'"),
        ("whot strong strong --games 0", "more than 0"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(run, line, why):
    with pytest.raises(SystemExit, match=why):
        run(line)

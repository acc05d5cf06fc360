"""Plays the worked cases in each game's `cases.json`.

A case has a `name`, a `position` or `players`, perhaps `options`, and `steps`. The step "0> move"
makes a move for seat 0, and "0! move" must be refused. A mapping says what must now hold: keys
of the view of the seat `as` (a spectator's without it), `waiting`, `result`, `legal` (all the
legal moves) or `legal_has` (some of them).
"""

import json
from pathlib import Path

import pytest

import games

CASES = [
    pytest.param(file.parent.name, case, id=f"{file.parent.name}: {case['name']}")
    for file in sorted(Path(__file__).parent.glob("*/cases.json"))
    for case in json.loads(file.read_text(encoding="utf-8"))
]
UNORDERED = ("hand", "legal", "cards")


def cut_to(wanted, found):
    """What was found, less the keys of mappings that the case does not mention."""
    if isinstance(wanted, dict) and isinstance(found, dict):
        return {key: cut_to(wanted[key], found[key]) for key in wanted if key in found}
    if isinstance(wanted, list) and isinstance(found, list) and len(wanted) == len(found):
        return [cut_to(*pair) for pair in zip(wanted, found, strict=True)]
    return found


def check_facts(table, step):
    wanted = dict(step)
    seat = wanted.pop("as", None)
    legal = table.legal_moves(seat)
    assert set(wanted.pop("legal_has", [])) <= set(legal)
    found = table.view(seat) | {"waiting": table.waiting_for(), "result": table.result}
    found["legal"] = legal
    for key in UNORDERED:
        if isinstance(wanted.get(key), list):
            wanted[key], found[key] = sorted(wanted[key]), sorted(found[key])
    assert cut_to(wanted, found) == wanted


def check_refused(table, seat, text):
    before = table.dump()
    with pytest.raises(games.IllegalMove):
        table.play(seat, text)
    assert table.dump() == before


@pytest.mark.parametrize(("name", "case"), CASES)
def test_the_case_plays_as_written(name, case):
    position = case.get("position")
    players = case.get("players") or len(position["hands"])
    table = games.start(name, players, 1, case.get("options"), position, case.get("setups"))
    for step in case["steps"]:
        print(step)  # pytest shows these on a failure, and the last is the step at fault.
        if isinstance(step, dict):
            check_facts(table, step)
        elif step[1] == ">":
            table.play(int(step[0]), step[3:])
        else:
            check_refused(table, int(step[0]), step[3:])

"""Records a match, and a snapshot from its middle, for each rule set that has none.

    python -m tests.recorded.recording

It never writes over a file: those of a released `rules_version` stand for players' stored matches.
"""

import hashlib
import json
from pathlib import Path

import games

FOLDER = Path(__file__).parent


def own_games():
    """A game that is installed from another package keeps its own promises."""
    return [game for game in map(games.get, games.names()) if game.__module__.startswith("games.")]


def rule_sets():
    """The name of each recording that there must be, with its game, options and rules version."""
    return {
        f"{game.name}-{preset}-v{version}": (game, options, version)
        for game in own_games()
        for preset, options in [(it.key, it.options) for it in game.presets] or [("usual", {})]
        for version in range(1, game.rules_version + 1)
    }


def paths(name):
    return FOLDER / f"{name}.record.json", FOLDER / f"{name}.snapshot.json"


def record_match(name, game, options, version):
    players = min(3, game.players[-1])
    seed = hashlib.sha256(name.encode()).hexdigest()
    table, dumps = games.start(game.name, players, seed, options, rules_version=version), []
    bot = games.bot(game.name, "casual", seed)
    while table.result is None:
        dumps.append(table.dump())
        seat = table.waiting_for()[-1]
        table.play(seat, bot.choose(table.view(seat), table.legal_moves(seat)))
    return {"result": table.result, **table.record()}, dumps[len(dumps) // 2]


if __name__ == "__main__":
    from lobby.replays.files import record_file

    for name, rule_set in rule_sets().items():
        record_path, snapshot_path = paths(name)
        if not (record_path.exists() or snapshot_path.exists()):
            record, snapshot = record_match(name, *rule_set)
            record_path.write_bytes(record_file(record))
            snapshot_path.write_text(json.dumps(snapshot) + "\n")
            print(f"Recorded {name}.")

"""The house rules that a table can choose."""

from games.core.errors import SetupError
from games.core.options import Choice, Number, Options, Preset, Switch

USUAL_POINTS = {"classic": 10, "simple": 7}
MOST_POINTS = {"classic": 15, "simple": 13}

OPTIONS = (
    Choice(
        "rules",
        "Rules",
        "Classic is the whole base game. Simple has no robber, harbours, development cards "
        "or trade between players.",
        "classic",
        {"classic": "Classic", "simple": "Simple"},
    ),
    Number(
        "points",
        "Points to win",
        "Usually 10 in the classic game and 7 in the simple one, which allows at most 13.",
        None,
        low=3,
        high=MOST_POINTS["classic"],
    ),
    Choice(
        "board",
        "Island",
        "A shuffled island never has a 6 or an 8 beside another.",
        "random",
        {"random": "Shuffled", "fixed": "Fixed"},
    ),
    Switch(
        "friendly_robber",
        "Friendly robber",
        "The robber spares players who show 2 points or fewer.",
        False,
    ),
)

PRESETS = (
    Preset(
        "classic",
        "Classic",
        "The whole game, with the robber, harbours, development cards and trade.",
        {"rules": "classic"},
    ),
    Preset("simple", "Simple", "A quick game of building alone.", {"rules": "simple"}),
)


def settle(options: Options, players: int) -> Options:
    rules = options["rules"]
    points = options["points"] or USUAL_POINTS[rules]
    if points > MOST_POINTS[rules]:
        raise SetupError(
            f"The option points can be at most {MOST_POINTS[rules]} in the {rules} game."
        )
    return {**options, "points": points}

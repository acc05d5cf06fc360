"""The house rules that a table can choose."""

from games.core.errors import SetupError
from games.core.i18n import _, lazy, plazy
from games.core.options import Choice, Number, Options, Preset, Switch

USUAL_POINTS = {"classic": 10, "simple": 7}
MOST_POINTS = {"classic": 15, "simple": 13}

OPTIONS = (
    Choice(
        "rules",
        lazy("Rules"),
        lazy(
            "Classic is the whole base game. Simple has no robber, harbours, development cards "
            "or trade between players."
        ),
        "classic",
        {"classic": plazy("catan", "Classic"), "simple": plazy("catan", "Simple")},
    ),
    Number(
        "points",
        plazy("catan", "Points to win"),
        lazy("Usually 10 in the classic game and 7 in the simple one, which allows at most 13."),
        None,
        low=3,
        high=MOST_POINTS["classic"],
    ),
    Choice(
        "board",
        plazy("catan", "Island"),
        lazy("A shuffled island never has a 6 or an 8 beside another."),
        "random",
        {"random": plazy("catan", "Shuffled"), "fixed": plazy("catan", "Fixed")},
    ),
    Switch(
        "friendly_robber",
        lazy("Friendly robber"),
        lazy("The robber spares players who show 2 points or fewer."),
        False,
    ),
)

PRESETS = (
    Preset(
        "classic",
        plazy("catan", "Classic"),
        lazy("The whole game, with the robber, harbours, development cards and trade."),
        {"rules": "classic"},
    ),
    Preset(
        "simple",
        plazy("catan", "Simple"),
        lazy("A quick game of building alone."),
        {"rules": "simple"},
    ),
)


def settle(options: Options, players: int) -> Options:
    rules = options["rules"]
    points = options["points"] or USUAL_POINTS[rules]
    if rules == "simple" and points > (most := MOST_POINTS[rules]):
        raise SetupError(
            _("The option points can be at most {most} in the simple game.", most=most)
        )
    return {**options, "points": points}

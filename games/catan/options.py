"""The house rules that a table can choose."""

from games.catan.islands import ISLANDS, LARGE, STANDARD
from games.catan.state import USUAL_DISCARD_LIMIT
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
    Number(
        "discard_limit",
        plazy("catan", "Discard limit"),
        lazy("On a 7, whoever holds more resources than this loses half."),
        USUAL_DISCARD_LIMIT,
        low=5,
        high=15,
    ),
    Switch(
        "dice_deck",
        lazy("Deck of dice"),
        lazy("Rolls are drawn from a deck of all 36, so each number comes about as often as due."),
        False,
    ),
    Choice(
        "island",
        plazy("catan", "Island size"),
        lazy("Usually standard for up to 4 players. 5 or 6 need the large one, and classic rules."),
        None,
        {"standard": plazy("island size", "Standard"), "large": plazy("island size", "Large")},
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
    usual = STANDARD if players <= STANDARD.most_players else LARGE
    island = ISLANDS[options["island"] or usual.name]
    if rules == "simple" and players > STANDARD.most_players:
        why = _("The simple game is for at most {most} players. {count} need the classic rules.")
        raise SetupError(why.format(most=STANDARD.most_players, count=players))
    if players > island.most_players:
        why = _("The standard island is for at most {most} players. {count} need the large one.")
        raise SetupError(why.format(most=island.most_players, count=players))
    return {**options, "points": points, "island": island.name}

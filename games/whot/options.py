"""The house rules that a table can choose."""

from games.core.errors import SetupError
from games.core.i18n import _, lazy, plazy
from games.core.options import Choice, Number, Options, Preset, Switch
from games.whot.cards import DECK

SMALLEST_MARKET = 10

OPTIONS = (
    Choice(
        "rules",
        plazy("whot", "Rules"),
        lazy("The Nigerian rules have the calls. In the original rules only the Whot is special."),
        "nigerian",
        {"nigerian": plazy("whot", "Nigerian"), "original": plazy("whot", "Original")},
    ),
    Number(
        "hand_size", lazy("Cards dealt"), lazy("How many cards each player starts with."), 5, 3, 12
    ),
    Switch(
        "hold_on", lazy("Hold on (1)"), lazy("After a 1 you play again, in the same shape."), True
    ),
    Switch(
        "pick_two", lazy("Pick two (2)"), lazy("A 2 makes the next player draw two cards."), True
    ),
    Switch(
        "pick_three",
        lazy("Pick three (5)"),
        lazy("A 5 makes the next player draw three cards."),
        True,
    ),
    Switch(
        "suspension", lazy("Suspension (8)"), lazy("An 8 makes the next player miss a turn."), True
    ),
    Switch(
        "general_market",
        lazy("General market (14)"),
        lazy("A 14 makes all the others draw one."),
        True,
    ),
    Switch("stack", lazy("Picks add up"), lazy("A defence adds to the penalty: 2, 4, 6."), False),
    Switch(
        "defend",
        lazy("Defend a pick"),
        lazy("A 2 hands on a pick two, and a 5 a pick three."),
        True,
    ),
    Switch(
        "whot_defends", lazy("Whot cancels a pick"), lazy("Play a Whot instead of picking."), False
    ),
    Switch(
        "hold_on_any",
        lazy("1 on 1"),
        lazy("After a hold on, a 1 of any shape may follow too."),
        False,
    ),
    Switch(
        "again_after_market",
        lazy("Again after general market"),
        lazy("Whoever plays a 14 goes again."),
        True,
    ),
    Switch(
        "finish_on_special",
        lazy("Finish on a special card"),
        lazy("When off, a player whose last card is a call or a Whot draws one and plays on."),
        True,
    ),
    Switch(
        "last_card",
        lazy("Call “Last card!”"),
        lazy("Announce it as you go down to one card, or draw two."),
        False,
    ),
    Switch(
        "tender",
        plazy("whot", "Tender"),
        lazy("The game ends when the market runs out, and the lowest total wins."),
        False,
    ),
)

PRESETS = (
    Preset(
        "nigerian",
        plazy("whot", "Nigerian"),
        lazy("With hold on, pick two, pick three, suspension and general market."),
        {"rules": "nigerian"},
    ),
    Preset(
        "original",
        plazy("whot", "Original"),
        lazy("Only the Whot is special."),
        {"rules": "original"},
    ),
)


def settle(options: Options, players: int) -> Options:
    most = (len(DECK) - 1 - SMALLEST_MARKET) // players
    if options["hand_size"] > most:
        raise SetupError(
            _(
                "With {players} players the option hand_size can be at most {most}, "
                "so that {fewest} cards stay in the market.",
                players=players,
                most=most,
                fewest=SMALLEST_MARKET,
            )
        )
    return options

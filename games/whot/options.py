"""The house rules that a table can choose."""

from games.core.errors import SetupError
from games.core.options import Choice, Number, Options, Preset, Switch
from games.whot.cards import DECK

SMALLEST_MARKET = 10

OPTIONS = (
    Choice(
        "rules",
        "Rules",
        "The Nigerian rules have the calls. In the original rules only the Whot is special.",
        "nigerian",
        {"nigerian": "Nigerian", "original": "Original"},
    ),
    Number("hand_size", "Cards dealt", "How many cards each player starts with.", 5, 3, 12),
    Switch("hold_on", "Hold on (1)", "After a 1 you play again, in the same shape.", True),
    Switch("pick_two", "Pick two (2)", "A 2 makes the next player draw two cards.", True),
    Switch("pick_three", "Pick three (5)", "A 5 makes the next player draw three cards.", True),
    Switch("suspension", "Suspension (8)", "An 8 makes the next player miss a turn.", True),
    Switch("general_market", "General market (14)", "A 14 makes all the others draw one.", True),
    Switch("stack", "Picks add up", "A defence adds to the penalty: 2, 4, 6.", False),
    Switch("defend", "Defend a pick", "A 2 hands on a pick two, and a 5 a pick three.", True),
    Switch("whot_defends", "Whot cancels a pick", "Play a Whot instead of picking.", False),
    Switch("hold_on_any", "1 on 1", "After a hold on, a 1 of any shape may follow too.", False),
    Switch(
        "again_after_market",
        "Again after general market",
        "Whoever plays a 14 goes again.",
        True,
    ),
    Switch(
        "finish_on_special",
        "Finish on a special card",
        "When off, a player whose last card is a call or a Whot draws one and plays on.",
        True,
    ),
    Switch(
        "last_card",
        "Call “Last card!”",
        "Announce it as you go down to one card, or draw two.",
        False,
    ),
    Switch(
        "tender",
        "Tender",
        "The game ends when the market runs out, and the lowest total wins.",
        False,
    ),
)

PRESETS = (
    Preset(
        "nigerian",
        "Nigerian",
        "With hold on, pick two, pick three, suspension and general market.",
        {"rules": "nigerian"},
    ),
    Preset("original", "Original", "Only the Whot is special.", {"rules": "original"}),
)


def settle(options: Options, players: int) -> Options:
    most = (len(DECK) - 1 - SMALLEST_MARKET) // players
    if options["hand_size"] > most:
        raise SetupError(
            f"With {players} players the option hand_size can be at most {most}, "
            f"so that {SMALLEST_MARKET} cards stay in the market."
        )
    return options

"""The house rules that a table can choose."""

from games.core.errors import SetupError
from games.core.i18n import _, lazy, plazy
from games.core.options import Choice, Number, OptionGroup, Options, Preset, Switch
from games.core.words import listed
from games.whot.cards import MOST_WHOTS, NUMBERS, Shape
from games.whot.state import USUAL_NUMBERS, Call, HouseRules

SMALLEST_MARKET = 10

_CARD_NUMBERS = NUMBERS[Shape.CIRCLE]
_NUMBER_LABELS = {
    Call.HOLD_ON: lazy("Number for hold on"),
    Call.PICK_TWO: lazy("Number for pick two"),
    Call.PICK_THREE: lazy("Number for pick three"),
    Call.SUSPENSION: lazy("Number for suspension"),
    Call.GENERAL_MARKET: lazy("Number for general market"),
}
_CALL_NUMBERS = tuple(
    Number(
        call.number_option,
        _NUMBER_LABELS[call],
        lazy("Usually {number}.", number=usual),
        usual,
        _CARD_NUMBERS[0],
        _CARD_NUMBERS[-1],
    )
    for call, usual in USUAL_NUMBERS.items()
)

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
        "knockout",
        plazy("whot", "Knock-out"),
        lazy("After each round the highest total is out, until one player is left."),
        False,
    ),
    Switch(
        "doubles",
        plazy("whot", "Doubles"),
        lazy("Two cards of one number may be played together, unless it makes a call."),
        False,
    ),
    Number(
        "whots",
        lazy("Whot cards"),
        lazy("How many Whots are in the deck."),
        MOST_WHOTS,
        0,
        MOST_WHOTS,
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
        lazy("A card of the same number hands a pick on."),
        True,
    ),
    Switch(
        "whot_defends", lazy("Whot cancels a pick"), lazy("Play a Whot instead of picking."), False
    ),
    Switch(
        "hold_on_any",
        lazy("Hold on twice"),
        lazy("After a hold on, another of any shape may follow too."),
        False,
    ),
    Switch(
        "again_after_market",
        lazy("Again after general market"),
        lazy("Whoever calls general market goes again."),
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
    *_CALL_NUMBERS,
)

OPTION_GROUPS = (OptionGroup(lazy("Calls on other numbers"), [it.key for it in _CALL_NUMBERS]),)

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
    house = HouseRules(**options)
    _check_calls(house)
    most = (len(house.deck) - 1 - SMALLEST_MARKET) // players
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


def _check_calls(house: HouseRules) -> None:
    """A call that is turned off gives up its number."""
    for call, number in house.numbers.items():
        if number not in _CARD_NUMBERS:
            why = _("No card has the number {number}, so it cannot call “{call}” Choose {known}.")
            known = listed(_CARD_NUMBERS, "or")
            raise SetupError(why.format(number=number, call=call.words, known=known))
        if (other := house.calls[number]) is not call:
            why = _("“{call}” and “{other}” cannot share the number {number}.")
            raise SetupError(why.format(call=call.words, other=other.words, number=number))

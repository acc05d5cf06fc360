"""What sets the levels apart."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    misjudgement: float
    """The most, in pips, by which a corner in set-up or a field for the robber is overrated."""
    balance: float
    """From 0 to 1: how far production is judged by what it can buy, and not by its pips."""
    road_foresight: int
    """How many roads ahead the longest road is planned."""
    card_worth: float
    """What a development card is taken to be worth, in points, apart from the largest army."""
    seeks_army: bool
    plans_placement: bool
    """Whether set-up allows for the second settlement, for variety and for room to grow."""
    daring: int
    """How many cards over the discard limit are held without a thought for the next 7."""
    offers_a_turn: int
    wary_within: int
    """No trade with a player who shows this few points short of winning."""


CASUAL = Style(
    misjudgement=4,
    balance=0.15,
    road_foresight=1,
    card_worth=0.5,
    seeks_army=False,
    plans_placement=False,
    daring=2,
    offers_a_turn=1,
    wary_within=1,
)
STRONG = Style(
    misjudgement=0,
    balance=0.4,
    road_foresight=4,
    card_worth=0.7,
    seeks_army=True,
    plans_placement=True,
    daring=0,
    offers_a_turn=2,
    wary_within=3,
)

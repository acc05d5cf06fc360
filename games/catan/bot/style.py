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
    offers_a_turn: int
    wary_within: int
    """No trade with a player who shows this few points short of winning."""


CASUAL = Style(
    misjudgement=3,
    balance=0.15,
    road_foresight=1,
    card_worth=0.6,
    seeks_army=False,
    offers_a_turn=1,
    wary_within=1,
)
STRONG = Style(
    misjudgement=0,
    balance=0.5,
    road_foresight=3,
    card_worth=0.6,
    seeks_army=True,
    offers_a_turn=2,
    wary_within=3,
)

"""The one position in which laying a card whenever one can keeps the turn for ever."""

from collections.abc import Sequence
from itertools import permutations

from games.whot.cards import Card
from games.whot.moves import MARKET
from games.whot.state import PICKS, Call
from games.whot.view import View


def must_break_off(view: View, legal_moves: Sequence[str]) -> bool:
    """Whether only going to market lets the game go on.

    A last card that cannot finish draws another. With the market empty that one comes from the
    pile, and if all of those are calls that follow each other, nobody else ever lays a card.
    """
    house = view.house
    if house.finish_on_special or house.tender or view.draw_size or len(view.hand) != 1:
        return False
    pairs = permutations([*view.hand, view.top, *view.pile], 2)
    return MARKET.text in legal_moves and all(_is_sure_to_follow(view, *pair) for pair in pairs)


def _is_sure_to_follow(view: View, first: Card, second: Card) -> bool:
    """Whether whoever lays the first card can lay the second, whatever the others do."""
    house, call = view.house, view.house.call_of(first)
    is_duel = len(view.hand_sizes) - len(view.out_of_play) == 2
    can_defend = house.defend or (house.whot_defends and house.whots > 0)
    goes_again = (
        call is Call.HOLD_ON
        or (call is Call.GENERAL_MARKET and house.again_after_market)
        or (call is Call.SUSPENSION and is_duel)
        or (call in PICKS and is_duel and not can_defend)
    )
    may_match_number = call is not Call.HOLD_ON or house.hold_on_any
    matches = second.shape is first.shape or (may_match_number and second.number == first.number)
    return goes_again and matches

"""The deal, or a set position in its place."""

from games.core.chance import Chance
from games.core.errors import SetupError
from games.core.game import Opening
from games.core.i18n import _
from games.core.positions import read_position
from games.core.shedding.layout import Position, deal
from games.whot import notation
from games.whot.cards import WHOT
from games.whot.state import HouseRules, State


class WhotPosition(Position):
    request: str | None = None


def start(opening: Opening, chance: Chance) -> State:
    house, players, request = HouseRules(**opening.options), opening.players, None
    if opening.position is None:
        cards = deal(house.deck, players, house.hand_size, house.can_start, chance)
    else:
        position = read_position(opening.position, WhotPosition)
        cards = position.lay_out(players, notation.find_card)
        request = notation.find_shape(position.request or "")
        if position.request is not None and not (request and cards["pile"][-1] is WHOT):
            raise SetupError(_("The position's request must be a shape, with a Whot on top."))
    return State(**cards, rules_version=opening.rules_version, house=house, request=request)

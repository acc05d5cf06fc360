"""What happens in Catan. Places are coordinates and resources are names, as in the view."""

from games.catan.events import building, dice, trade
from games.core.events import Event

EVENT_TYPES: list[type[Event]] = [*building.TYPES, *dice.TYPES, *trade.TYPES]

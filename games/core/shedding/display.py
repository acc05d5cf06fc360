"""What shedding games show alike at a terminal."""

from games.core.display import paint
from games.core.events import Names
from games.core.i18n import _
from games.core.shedding.state import CardT, SheddingView


def hand_sizes(view: SheddingView[CardT], names: Names) -> str:
    sizes = ", ".join(
        f"{names.label(seat)} ({paint(size, 'bold red' if size == 1 else 'bold')})"
        for seat, size in enumerate(view.hand_sizes)
        if seat not in view.out_of_play
    )
    return _("Cards: {sizes}", sizes=sizes)

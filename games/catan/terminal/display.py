"""The players, the hand and the guide."""

from collections.abc import Mapping, Sequence

from games.catan.goods import in_words
from games.catan.state import CARD_TITLES
from games.catan.terminal import island
from games.catan.terminal.menu import Menu
from games.catan.view import View
from games.core.display import Display, Question, paint, seat_colour
from games.core.events import Names
from games.core.words import counted


class CatanDisplay(Display[View]):
    guide = """\
Type a number from the menu, which asks for what it needs, or the whole move:
  roll, end
  build settlement 6,6   build city 6,6   build road 6,6 7,7
  bank wool for ore      offer 2 wool for 1 ore
  buy card               play knight      play monopoly wool
  discard 2 ore 2 wool   robber 6,8 steal 2 (a seat's number)
  ? costs                what each thing costs"""

    def picture(self, view: View) -> list[str]:
        return island.draw(view)

    def header(self, view: View, names: Names) -> list[str]:
        width = max(len(names.subject(seat)) for seat in range(len(names.seats)))
        return [
            paint(f"Seat {seat}: {names.subject(seat):{width}}", f"bold {seat_colour(seat)}")
            + f"  {', '.join(_facts(view, seat))}"
            for seat in range(len(names.seats))
        ]

    def hand(self, view: View, legal_moves: Sequence[str]) -> list[str]:
        lines = [f"Hand: {_amounts(view.hand)}"]
        if view.cards:
            titles = ", ".join(CARD_TITLES[card] for card in view.cards)
            lines.append(f"Development cards: {titles}")
        return lines

    def menu(self, view: View, legal_moves: Sequence[str], names: Names) -> Question:
        return Menu(view, legal_moves, names).question()

    def explain(self, view: View, topic: str) -> list[str]:
        if topic not in ("cost", "costs"):
            return []
        return [f"{thing}: {in_words(cost.items())}" for thing, cost in view.costs.items()]


def _facts(view: View, seat: int) -> list[str]:
    if seat in view.left:
        return ["left the game"]
    facts = [
        f"{view.known_points(seat)}/{view.points_to_win} points",
        counted(view.hand_sizes[seat], "resource"),
        f"road {view.road_lengths[seat]}{' (longest)' * (view.longest_road == seat)}",
    ]
    if view.card_counts[seat]:
        facts.append(counted(view.card_counts[seat], "card"))
    if knights := view.knights[seat]:
        facts.append(counted(knights, "knight") + " (largest)" * (view.largest_army == seat))
    return facts


def _amounts(hand: Mapping[str, int]) -> str:
    return ", ".join(
        paint(f"{count} {name}", f"bold {island.COLOURS[name]}" if count else "dim")
        for name, count in hand.items()
    )

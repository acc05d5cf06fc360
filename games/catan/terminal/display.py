"""The players, the hand and the guide."""

from collections.abc import Mapping, Sequence

from games.catan import GAME
from games.catan.terminal import island
from games.catan.terminal.menu import Menu
from games.catan.view import View
from games.catan.words import (
    CARD_TITLES,
    COLOUR_TITLES,
    amount,
    in_words,
)
from games.core.display import Display, Question, paint
from games.core.events import Names
from games.core.i18n import _, lazy, ngettext, pgettext

_COSTS = {
    "road": lazy("road: {price}"),
    "settlement": lazy("settlement: {price}"),
    "city": lazy("city: {price}"),
    "card": lazy("card: {price}"),
}


class CatanDisplay(Display[View]):
    guide = lazy("""\
Type a number from the menu, which asks for what it needs, or the whole move:
  roll, end
  build settlement 6,6   build city 6,6   build road 6,6 7,7
  bank wool for ore      offer 2 wool for 1 ore
  offer 2 wool for any   offer 2 wool for 1 ore to 2 (a seat's number)
  buy card               play knight      play monopoly wool
  discard 2 ore 2 wool   robber 6,8 steal 2 (a seat's number)
  ? costs                what each thing costs""")
    asks_for_players = True
    asks_for_options = {"points": lazy("How many points win the game?")}

    def picture(self, view: View) -> list[str]:
        return island.draw(view)

    def header(self, view: View, names: Names) -> list[str]:
        labels = [
            _("Seat {seat}: {name} ({colour})", seat=seat, name=names.label(seat), colour=colour)
            for seat, colour in enumerate(COLOUR_TITLES[: len(names.seats)])
        ]
        width = max(map(len, labels))
        return [
            paint(label.ljust(width), f"bold {island.SEAT_COLOURS[seat]}")
            + f"  {', '.join(_facts(view, seat))}"
            for seat, label in enumerate(labels)
        ]

    def hand(self, view: View, legal_moves: Sequence[str]) -> list[str]:
        lines = [_("Hand: {goods}", goods=_amounts(view.hand))]
        if view.cards:
            titles = ", ".join(str(CARD_TITLES[card]) for card in view.cards)
            lines.append(_("Development cards: {titles}", titles=titles))
        return lines

    def menu(self, view: View, legal_moves: Sequence[str], names: Names) -> Question:
        return Menu(view, legal_moves, names).question()

    def complete(
        self, view: View, legal_moves: Sequence[str], names: Names, line: str
    ) -> str | Question:
        return Menu(view, legal_moves, names).complete(line)

    def explain(self, view: View, topic: str) -> list[str]:
        if GAME.vocabulary.to_english(topic) not in ("cost", "costs"):
            return []
        return [
            _COSTS[thing].format(price=in_words(cost.items())) for thing, cost in view.costs.items()
        ]


def _facts(view: View, seat: int) -> list[str]:
    if seat in view.left:
        return [pgettext("catan", "left the game")]
    road = _("road {length} (longest)") if view.longest_road == seat else _("road {length}")
    facts = [
        _("{points}/{goal} points", points=view.known_points(seat), goal=view.points_to_win),
        ngettext("{count} resource", "{count} resources", view.hand_sizes[seat]),
        road.format(length=view.road_lengths[seat]),
    ]
    if cards := view.card_counts[seat]:
        facts.append(ngettext("{count} card", "{count} cards", cards))
    knights = view.knights[seat]
    if view.largest_army == seat:
        facts.append(ngettext("{count} knight (largest)", "{count} knights (largest)", knights))
    elif knights:
        facts.append(ngettext("{count} knight", "{count} knights", knights))
    return facts


def _amounts(hand: Mapping[str, int]) -> str:
    return ", ".join(
        paint(amount(name, count), f"bold {island.COLOURS[name]}" if count else "dim")
        for name, count in hand.items()
    )

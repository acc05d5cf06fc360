"""States that fit a view and a history."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from games.core.chance import Chance
from games.core.events import Event
from games.core.shedding.imagining import Clue, Dealer, Draw, Lay
from games.nou.cards import DECK, Card
from games.nou.events import Drew, Laid, Passed, Reshuffled, Returned
from games.nou.legality import cards_following
from games.nou.state import SPARE_TAKES, State
from games.nou.view import View


def imagine(
    view: View, events: Sequence[Event], rules_version: int, chance: Chance
) -> Iterator[State]:
    dealer = Dealer(view, DECK * view.options.decks, attrgetter("suit"), list(_clues(events)))
    for cards in dealer.deals(chance):
        yield State(
            **cards,
            rules_version=rules_version,
            left=list(view.left),
            over=view.over,
            turn=view.turn or 0,
            direction=view.direction,
            passes=dealer.passes,
            hand_size=view.options.hand_size,
            decks=view.options.decks,
            suit=view.suit,
            attack=view.attack,
            attacker=view.attacker,
            taken=view.taken,
            spare_takes=SPARE_TAKES if view.takes_left is None else view.takes_left,
        )


def _clues(events: Sequence[Event]) -> Iterator[Clue]:
    top: Laid | None = None
    for event in events:
        if isinstance(event, Laid):
            top = event
            yield Lay(event.seat, event.card)
        elif isinstance(event, Drew):
            allowed = _allowed_on(top, attacked=event.reason == "attack")
            yield Draw(event.seat, event.count, event.cards, allowed)
        elif isinstance(event, Passed):
            yield Draw(event.seat, 0, (), _allowed_on(top, attacked=False), is_pass=True)
        elif isinstance(event, Reshuffled | Returned):
            yield event


def _allowed_on(top: Laid | None, *, attacked: bool) -> frozenset[Card]:
    if top and (suit := top.suit or top.card.suit):
        return cards_following(top.card, suit, attacked)
    return frozenset()

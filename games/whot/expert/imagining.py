"""States that fit a view and a history."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from games.core.chance import Chance
from games.core.events import Event
from games.core.shedding.imagining import Clue, Dealer, Draw, Lay
from games.core.shedding.state import sorted_hand
from games.whot.cards import Card, total
from games.whot.events import Dealt, Drew, Laid, Reshuffled, Returned
from games.whot.legality import Demand, cards_meeting
from games.whot.state import HouseRules, State
from games.whot.view import View

MOST_SWAPS = 20_000


def imagine(
    view: View, events: Sequence[Event], rules_version: int, chance: Chance
) -> Iterator[State]:
    dealer = Dealer(view, view.house.deck, attrgetter("shape"), _clues(events, view.house))
    players = len(view.hand_sizes)
    places = {seat: players - gone for gone, seat in enumerate(view.out or ())}
    for cards in dealer.deals(chance):
        state = State(
            **cards,
            rules_version=rules_version,
            left=list(view.left),
            knocked_out={seat: place for seat, place in places.items() if seat not in view.left},
            over=view.over,
            turn=view.turn or 0,
            passes=dealer.passes,
            house=view.house,
            request=view.request,
            pick=view.pick,
            hold_on=view.hold_on,
            round=view.round or 1,
            count=view.count and view.count.copy(),
        )
        if view.totals:
            _swap_to_totals(state, view.seat, view.totals, chance)
        yield state


def _clues(events: Sequence[Event], house: HouseRules) -> list[Clue]:
    """Those of this round."""
    clues: list[Clue] = []
    top: Laid | None = None
    for event in events:
        if isinstance(event, Dealt):
            clues, top = [], None
        elif isinstance(event, Laid):
            top = event
            clues += [Lay(event.seat, card) for card in (event.card, event.second) if card]
        elif isinstance(event, Drew):
            is_own_move = event.reason in ("market", "pick")
            allowed = _allowed_on(top, event, house) if top and is_own_move else frozenset()
            is_pass = is_own_move and not event.count
            clues.append(Draw(event.seat, event.count, event.cards, allowed, is_pass))
        elif isinstance(event, Reshuffled | Returned):
            clues.append(event)
    return clues


def _allowed_on(top: Laid, drew: Drew, house: HouseRules) -> frozenset[Card]:
    card = top.second or top.card
    if drew.reason == "pick":
        wanted = Demand(None, card.number if house.defend else None, house.whot_defends)
    elif top.request or drew.seat == top.seat:  # After a hold on, the number may not do.
        wanted = Demand(top.request or card.shape, None)
    else:
        wanted = Demand(card.shape, card.number)
    return cards_meeting(wanted)


def _swap_to_totals(
    state: State, viewer: int | None, totals: Sequence[int | None], chance: Chance
) -> None:
    """At the end each hand's total is on show, though its cards are not."""
    hidden = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    places = [(cards, at) for cards in (*hidden, state.stock) for at in range(len(cards))]

    def error() -> int:
        pairs = zip(state.hands, totals, strict=True)
        return sum((total(hand) - shown) ** 2 for hand, shown in pairs if shown is not None)

    for _swap in range(MOST_SWAPS):
        if not (before := error()):
            break
        (one, i), (other, j) = chance.choice(places), chance.choice(places)
        one[i], other[j] = other[j], one[i]
        if error() > before + 2 * (chance.below(8) == 0):  # A small step back leaves a dead end.
            one[i], other[j] = other[j], one[i]
    state.hands = list(map(sorted_hand, state.hands))

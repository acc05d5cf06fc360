"""States that fit a view. The other player's deck list is a secret too, so it is guessed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from games.core.chance import Chance
from games.core.events import Event
from games.gwent import events
from games.gwent.bot.imagining import imagine as with_blanks
from games.gwent.cards import NEUTRAL, Card
from games.gwent.catalogue import CardSet
from games.gwent.decks import MAX_COST, MAX_HEROES, MIN_CARDS, copies_allowed
from games.gwent.state import MULLIGANS, ROW_LIMIT, Side, State
from games.gwent.view import View

_STARTER_ODDS = 2
"""Even at first, the odds of a starter grow by this for each card shown that is in it."""
_LIKELY = 3
"""How much likelier a built deck is to hold a card of its starter, or a shown card's twin."""


def imagine(view: View, history: Sequence[Event], chance: Chance) -> Iterator[State]:
    ids = [it.unit for it in history if isinstance(it, events.UnitPlayed | events.UnitEvent)]
    swaps = [_swaps_made(view, history, seat) for seat in (0, 1)]
    missed = [_missed_in_deck(view.cards, history, seat) for seat in (0, 1)]
    while True:
        state = with_blanks(view)
        state.over = view.phase == "over"
        state.turn = view.starter if view.turn is None else view.turn
        state.units_made = max([state.units_made, *ids])
        for seat, side in enumerate(state.sides):
            side.mulligans = view.mulligans[seat]
            if seat == view.seat:
                side.deck, side.put_back = view.drawable, list(view.put_back)
                side.offered = list(view.scouted)
                chance.shuffle(side.deck)
                continue
            side.put_back = [""] * swaps[seat]
            if view.choice and view.choice.seat == seat:
                side.offered = [""] * view.choice.count
            deal_unseen(view.cards, side, chance)
            _move_to_hand(side, missed[seat], chance)
        yield state


def shown_cards(cards: CardSet, side: Side) -> list[str]:
    """Those of its deck that both players have seen. None ever returns to a hand or a deck."""
    on_show = [*side.graveyard, *(unit.card for unit in side.units)]
    return [card for card in on_show if cards[card].is_collectible]


def deal_unseen(cards: CardSet, side: Side, chance: Chance) -> None:
    """Replace its hidden cards with the rest of a legal deck. Only their number is looked at."""
    piles = (side.hand, side.deck, side.put_back, side.offered)
    shown, count = Counter(shown_cards(cards, side)), sum(map(len, piles))
    faction = cards[side.leader].faction if side.leader else NEUTRAL
    starter = cards.starters.get(faction)
    listed = Counter(starter.cards if starter else {})
    fits = starter and starter.leader == side.leader and shown <= listed
    if fits and shown.total() + count == listed.total() and _is_starter(shown.total(), chance):
        rest = list((listed - shown).elements())
    else:
        rest = _rest_of_built_deck(cards, faction, shown, listed + shown, count, chance)
    chance.shuffle(rest)
    for pile in piles:
        pile[:] = [rest.pop() for _ in pile]


def _is_starter(shown: int, chance: Chance) -> bool:
    return chance.below(1 + _STARTER_ODDS**shown) > 0


def _rest_of_built_deck(
    cards: CardSet,
    faction: str,
    shown: Counter[str],
    likely: Counter[str],
    count: int,
    chance: Chance,
) -> list[str]:
    pool = cards.pool(faction)
    pile = [card for card in pool for _ in range(copies_allowed(card) - shown[card.id])]
    pile.sort(key=lambda card: chance.word() / (_LIKELY if card.id in likely else 1))
    heroes_left = MAX_HEROES - sum(cards[card].kind == "hero" for card in shown.elements())
    for surplus in [card for card in pile if card.kind == "hero"][max(heroes_left, 0) :]:
        pile.remove(surplus)
    # A set position can hide more cards than any deck holds.
    pile += [chance.choice(pool) for _ in range(count - len(pile))]
    chosen, spare = pile[:count], pile[count:]
    budget = MAX_COST - sum(cards[card].cost for card in shown.elements())
    _cheapen(chosen, spare, budget, chance)
    return [card.id for card in chosen]


def _cheapen(chosen: list[Card], spare: list[Card], budget: int, chance: Chance) -> None:
    while spare and sum(card.cost for card in chosen) > budget:
        least = min(card.cost for card in spare)
        dearer = [place for place, card in enumerate(chosen) if card.cost > least]
        if not dearer:
            return
        out = chance.choice(dearer)
        into = next(place for place, card in enumerate(spare) if card.cost < chosen[out].cost)
        chosen[out], spare[into] = spare[into], chosen[out]


def _swaps_made(view: View, history: Sequence[Event], seat: int) -> int:
    """How many cards the seat has put back in a mulligan that it has not finished."""
    if not view.mulligans[seat]:
        return 0
    this_round = takewhile(lambda it: not isinstance(it, events.RoundBegan), reversed(history))
    counted = sum(isinstance(it, events.Swapped) and it.seat == seat for it in this_round)
    shown = shown_cards(view.cards, with_blanks(view).sides[seat])
    in_sight = len(shown) + view.hand_sizes[seat] + view.deck_sizes[seat]
    missing = MIN_CARDS - in_sight if view.leaders[seat] else 0
    return max(counted, MULLIGANS - view.mulligans[seat], min(missing, 2 * MULLIGANS))


def _missed_in_deck(cards: CardSet, history: Sequence[Event], seat: int) -> list[str]:
    """The cards that a summons did not find, since the seat last put any card back."""
    missed: list[str] = []
    arrivals = 0
    for event in history:
        if isinstance(event, events.UnitPlayed | events.Summoned | events.Revived):
            arrivals += event.seat == seat
        match event:
            case events.RoundBegan():
                arrivals = 0
            case events.Swapped() if event.seat == seat:
                missed.clear()
            # A summons also fails if the row is full.
            case events.UnitPlayed() if event.seat == seat and arrivals < ROW_LIMIT:
                missed += [
                    event.card for it in cards[event.card].abilities if it.card == event.card
                ]
            case events.Summoned() if event.seat == seat and event.card in missed:
                missed.remove(event.card)
    return missed


def _move_to_hand(side: Side, missed: Sequence[str], chance: Chance) -> None:
    for place, card in enumerate(side.deck):
        if card in missed and (free := [i for i, it in enumerate(side.hand) if it not in missed]):
            held = chance.choice(free)
            side.deck[place], side.hand[held] = side.hand[held], card

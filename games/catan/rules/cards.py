"""Development cards."""

from games.catan import goods
from games.catan.events.building import CardBought, CardPlayed, Monopolised, PlentyTaken
from games.catan.goods import CARD_COST, NAMES, Card, Resource
from games.catan.moves import BuyCard, PlayCard
from games.catan.rules import awards, building, turns
from games.catan.state import State
from games.catan.words import (
    CARD_TITLES,
    shortfall,
)
from games.core.chance import Chance
from games.core.events import Event
from games.core.i18n import Text, _, lazy

FREE_ROADS = 2
_CARD_NEEDS = lazy("A development card needs {needed}; you have {held}.")
_ACTIONS: tuple[Card, ...] = ("knight", "roads", "plenty", "monopoly")


def playable(state: State, seat: int) -> list[Card]:
    """The kinds that the player on turn may play, before or after the roll."""
    cards = state.seats[seat].cards
    if state.card_played or not cards:
        return []
    older = cards[: len(cards) - state.new_cards]
    return [card for card in _ACTIONS if card in older]


def buy_refusal(state: State, seat: int, move: BuyCard) -> Text | None:
    if not state.deck:
        return lazy("There are no development cards left.")
    return shortfall(_CARD_NEEDS, CARD_COST, state.seats[seat].hand)


def play_refusal(state: State, seat: int, move: PlayCard) -> Text | None:
    if move.card in playable(state, seat):
        return None
    if move.card == "point":
        return _("A victory point card is not played: it counts from the moment that you hold it.")
    if move.card not in state.seats[seat].cards:
        return _("You have no {title} card.", title=CARD_TITLES[move.card])
    if state.card_played:
        return _("You have already played a development card in this turn.")
    return _("A card cannot be played in the turn in which it was bought.")


def buy(state: State, seat: int, move: BuyCard, chance: Chance) -> list[Event]:
    building.pay(state, seat, CARD_COST)
    card = state.deck.pop(0)
    state.seats[seat].cards.append(card)
    state.new_cards += 1
    return [CardBought(seat, card), *turns.check_for_win(state)]


def play(state: State, seat: int, move: PlayCard, chance: Chance) -> list[Event]:
    player = state.seats[seat]
    player.cards.remove(move.card)
    player.played.append(move.card)
    state.card_played = True
    events: list[Event] = [CardPlayed(seat, move.card)]
    match move.card:
        case "knight":
            state.phase = "robber"
            events += awards.claim(state, "largest_army", seat) + turns.check_for_win(state)
        case "roads":
            building.grant_roads(state, seat, FREE_ROADS)
        case "plenty":
            taken = list(map(min, goods.of(*move.resources), state.bank))
            goods.transfer(taken, state.bank, player.hand)
            events.append(PlentyTaken(seat, goods.by_name(taken)))
        case "monopoly":
            events.append(_monopolise(state, seat, *move.resources))
    return events


def _monopolise(state: State, seat: int, resource: Resource) -> Event:
    taken = [0 if other == seat else p.hand[resource] for other, p in enumerate(state.seats)]
    for player, count in zip(state.seats, taken, strict=True):
        player.hand[resource] -= count
    state.seats[seat].hand[resource] += sum(taken)
    return Monopolised(seat, NAMES[resource], taken)

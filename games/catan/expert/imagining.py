"""Whole states that fit a view and a history."""

from collections.abc import Iterator, Sequence

import msgspec

from games.catan.events.building import Built, CardBought, TurnBegan
from games.catan.events.trade import Offered
from games.catan.expert.dealing import DevelopmentCards, Hands
from games.catan.goods import from_names
from games.catan.rules.dice import OUTCOMES
from games.catan.state import Answer, OpenOffer, Player, State, Terms
from games.catan.view import AnswerView, OfferView, TermsView, View
from games.core.chance import Chance
from games.core.events import Event


def imagine(
    view: View, events: Sequence[Event], rules_version: int, chance: Chance
) -> Iterator[State]:
    hands, cards = Hands(view, events), DevelopmentCards(view, events)
    public = msgspec.json.encode(_public(view, events, rules_version))
    while True:
        state = msgspec.json.decode(public, type=State)
        held, state.deck, state.boxed = cards.deal(chance)
        for player, own, (hand, aside) in zip(state.seats, held, hands.deal(chance), strict=True):
            player.cards, player.hand, player.set_aside = own, hand, aside
        state.new_cards = cards.bought_now
        chance.shuffle(state.dice_deck)
        yield state


def _public(view: View, events: Sequence[Event], rules_version: int) -> State:
    players = len(view.points)
    drawn = [(first, second) for first, second in view.dice_drawn]
    is_placing = view.phase in ("setup_settlement", "setup_road")
    turns_passed = 0 if is_placing else (view.round - 1) * players + view.roller
    offers = [event.offer for event in events if isinstance(event, Offered)]
    return State(
        players=players,
        rules_version=rules_version,
        left=view.left,
        over=view.phase == "over",
        classic=view.rules == "classic",
        points_to_win=view.points_to_win,
        friendly_robber=view.friendly_robber,
        discard_limit=view.discard_limit,
        board=view.board,
        seats=[
            Player(
                [], [], view.played_cards[seat], view.road_lengths[seat], view.discards_owed[seat]
            )
            for seat in range(players)
        ],
        bank=list(from_names(view.bank)),
        deck=[],
        longest_road=view.longest_road,
        largest_army=view.largest_army,
        winner=view.winner,
        phase="main" if view.phase == "over" else view.phase,
        turn=view.turn,
        paired=view.paired,
        placements=_placements(view) if is_placing else [],
        turns_passed=turns_passed,
        last_progress=turns_passed - _idle_turns(events),
        dice=(view.dice[0], view.dice[1]) if view.dice else None,
        rolls=[view.rolls[str(total)] for total in range(2, 13)],
        dice_deck=[it for it in OUTCOMES if it not in drawn] if view.dice_deck else [],
        dice_drawn=drawn,
        rolled=view.rolled,
        card_played=view.card_played,
        free_roads=view.free_roads,
        turn_offers=[_terms(it) for it in view.turn_offers],
        offer=_offer(view.offer) if view.offer else None,
        offers_made=view.offer.number if view.offer else max([len(view.turn_offers), *offers]),
    )


def _placements(view: View) -> list[int]:
    seats = range(len(view.points))
    order = [*seats, *reversed(seats)]
    is_second = bool(view.roads[view.turn])
    now = len(order) - 1 - view.turn if is_second else view.turn
    return [seat for seat in order[now + 1 :] if seat not in view.left]


def _idle_turns(events: Sequence[Event]) -> int:
    """Since anything was built or bought."""
    turns = 0
    for event in reversed(events):
        if isinstance(event, Built | CardBought):
            break
        turns += isinstance(event, TurnBegan) and not event.paired
    return turns


def _offer(offer: OfferView) -> OpenOffer:
    answers = [
        Answer(it.reply, None if it.reply == "decline" else _terms(it)) if it else None
        for it in offer.answers
    ]
    return OpenOffer(offer.number, _terms(offer), answers, offer.retracted, tuple(offer.to))


def _terms(shown: TermsView | OfferView | AnswerView) -> Terms:
    return Terms(from_names(shown.give), from_names(shown.take))

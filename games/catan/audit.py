"""What the conformance suite asks of a game: a count of everything, and a shuffle of secrets."""

from collections import Counter

from games.catan import goods
from games.catan.goods import NAMES, NOTHING, Goods
from games.catan.state import State
from games.core.chance import Chance


def census(state: State) -> Counter[str]:
    """Pieces are left out: those in a player's stock are only what the board does not show."""
    found = Counter(dict(zip(NAMES, state.bank, strict=True)))
    found.update(state.deck + state.boxed)
    found.update(f"dice {first} {second}" for first, second in state.dice_deck + state.dice_drawn)
    for player in state.seats:
        found.update(NAMES[resource] for resource in goods.singly(player.hand) + player.set_aside)
        found.update(player.cards + player.played)
    return found


def deck_sizes(state: State) -> list[int]:
    return [len(state.deck), len(state.dice_deck)]


def scramble(state: State, seat: int | None, chance: Chance) -> None:
    others = {other: player for other, player in enumerate(state.seats) if other != seat}

    loose = {}
    for other, player in others.items():
        shown = _shown_in_trade(state, other)
        loose[other] = goods.singly([n - kept for n, kept in zip(player.hand, shown, strict=True)])
    chance.redeal(*loose.values(), *(player.set_aside for player in others.values()))
    for other, player in others.items():
        player.hand = list(goods.of(*loose[other], *goods.singly(_shown_in_trade(state, other))))

    # The end shows everyone's victory point cards.
    held = [] if state.over else [player.cards for player in others.values()]
    chance.redeal(state.deck, state.boxed, *held)
    chance.shuffle(state.dice_deck)


def _shown_in_trade(state: State, seat: int) -> Goods:
    if state.offer is None:
        return NOTHING
    if seat == state.turn:
        return state.offer.terms.give
    answer = state.offer.answers[seat]
    return answer.terms.give if answer and answer.terms else NOTHING

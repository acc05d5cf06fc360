"""What becomes of the game when a player quits."""

from games.catan import goods
from games.catan.rules import awards, discards, offers, turns
from games.catan.state import State
from games.core.chance import Chance
from games.core.events import Event


def leave(state: State, seat: int, chance: Chance) -> list[Event]:
    _give_up_holdings(state, seat)
    events: list[Event] = []
    for award in awards.LEAST:
        # With no holder, the leaver may have been one side of a tie.
        if awards.holder(state, award) in (seat, None):
            events += awards.review(state, award)
    events += turns.check_for_win(state)
    if state.offer is not None:
        state.offer.answers[seat] = None
        if seat == state.turn or state.over:
            offers.close(state)

    if state.over:
        return discards.reveal(state) + events
    if state.phase == "discard":
        return events + discards.finish_if_paid(state)
    if seat != state.turn:
        return events
    if state.phase in ("setup_settlement", "setup_road"):
        return events + turns.next_placement(state)
    return events + turns.next_turn(state)


def _give_up_holdings(state: State, seat: int) -> None:
    player = state.seats[seat]
    goods.transfer(player.hand.copy(), player.hand, state.bank)
    state.boxed += player.cards
    player.cards, player.owes = [], 0
    state.placements = [other for other in state.placements if other != seat]
    if seat == state.turn:
        state.new_cards = 0

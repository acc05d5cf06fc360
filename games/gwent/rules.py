"""What each move does, and the course of a match: mulligans, turns and rounds."""

from games.core.chance import Chance
from games.core.events import Event
from games.gwent import events, triggers
from games.gwent.cards import ROWS
from games.gwent.effects import Effects
from games.gwent.moves import Choose, Keep, Move, Mulligan, Pass, Play, UseLeader
from games.gwent.state import (
    HAND_LIMIT,
    LOSSES_TO_LOSE,
    MULLIGANS,
    ROUND_DRAW,
    RoundResult,
    State,
)
from games.gwent.targets import pick


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    effects = Effects(state)
    side = state.sides[seat]
    match move:
        case Mulligan(card, copy):
            _swap(effects, seat, card, copy, chance)
        case Keep():
            _end_mulligan(effects, seat, chance)
        case Play():
            _play(effects, seat, move)
        case UseLeader(target):
            leader = state.cards[side.leader or ""]
            side.leader_used = True
            effects.events.append(events.LeaderUsed(seat, leader.id))
            triggers.cast(effects, seat, leader, pick(state, seat, target))
        case Choose(card):
            side.offered.remove(card)
            effects.take(seat, [card])
            _shuffle_in(side.offered, side.deck, chance)
        case Pass():
            side.passed = True
            effects.events.append(events.Passed(seat))
    if not isinstance(move, Mulligan | Keep) and not side.offered:
        _end_turn(effects)
    pass_for_the_spent(effects)
    return effects.events


def pass_for_the_spent(effects: Effects) -> None:
    """A player whose turn comes with no card and no leader to use passes without being asked."""
    state = effects.state
    while state.phase == "play":
        side = state.sides[state.turn]
        if side.hand or side.can_use_leader:
            return
        side.passed = True
        effects.events.append(events.Passed(state.turn, forced=True))
        _end_turn(effects)


def _swap(effects: Effects, seat: int, card: str, copy: int, chance: Chance) -> None:
    side = effects.state.sides[seat]
    drawn = side.deck.pop(0)
    places = [place for place, held in enumerate(side.hand) if held == card]
    side.hand[places[copy - 1]] = drawn
    side.put_back.append(card)
    side.mulligans -= 1
    effects.events.append(events.Swapped(seat, card, drawn))
    if not side.mulligans or not side.deck:
        _end_mulligan(effects, seat, chance)


def _end_mulligan(effects: Effects, seat: int, chance: Chance) -> None:
    side = effects.state.sides[seat]
    side.mulligans = 0
    _shuffle_in(side.put_back, side.deck, chance)
    effects.events.append(events.MulliganEnded(seat))


def _shuffle_in(cards: list[str], deck: list[str], chance: Chance) -> None:
    if cards:
        deck += cards
        cards.clear()
        chance.shuffle(deck)


def _play(effects: Effects, seat: int, move: Play) -> None:
    state = effects.state
    card, chosen = state.cards[move.card], pick(state, seat, move.target)
    state.sides[seat].hand.remove(card.id)
    if move.row and move.place:
        unit = state.field(card, seat, move.row, move.place - 1)
        effects.events.append(
            events.UnitPlayed(seat, unit.id, card.id, move.row, move.place, unit.strength)
        )
        triggers.set_off(effects, unit, "deploy", chosen)
    else:
        state.sides[seat].graveyard.append(card.id)
        effects.events.append(events.SpellCast(seat, card.id))
        triggers.cast(effects, seat, card, chosen)


def _end_turn(effects: Effects) -> None:
    state = effects.state
    triggers.end_turn(effects, state.turn)
    if not state.sides[1 - state.turn].passed:
        state.turn = 1 - state.turn
    elif state.sides[state.turn].passed:
        _end_round(effects)


def _end_round(effects: Effects) -> None:
    state = effects.state
    scores = [side.score for side in state.sides]
    winner = None if scores[0] == scores[1] else scores.index(max(scores))
    state.results.append(RoundResult(scores, winner, state.starter))
    effects.events.append(
        events.RoundEnded(
            state.round,
            list(scores),
            winner,
            [state.crowns(seat) for seat in (0, 1)],
            [side.rows for side in state.sides],
            [side.weather for side in state.sides],
        )
    )
    for side in state.sides:
        side.graveyard += [unit.card for unit in side.units]
        side.rows = {row: [] for row in ROWS}
        side.weather = dict.fromkeys(ROWS)
    unbeaten = [seat for seat in (0, 1) if state.losses(seat) < LOSSES_TO_LOSE]
    if len(unbeaten) == 2:
        _begin_round(effects, 1 - state.starter if winner is None else winner)
    else:
        state.over = True
        effects.events.append(events.MatchEnded(unbeaten[0] if unbeaten else None))


def _begin_round(effects: Effects, starter: int) -> None:
    state = effects.state
    state.round += 1
    state.turn = state.starter = starter
    effects.events.append(events.RoundBegan(state.round, starter))
    for seat, side in enumerate(state.sides):
        side.passed = False
        draws = min(ROUND_DRAW, HAND_LIMIT - len(side.hand))
        effects.draw(seat, draws)
        side.mulligans = MULLIGANS + ROUND_DRAW - draws if side.deck else 0

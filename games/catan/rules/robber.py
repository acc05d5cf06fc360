"""Where the robber may go, and whom he may rob."""

from games.catan import goods
from games.catan.events.dice import RobberMoved, Stole
from games.catan.geometry import Field
from games.catan.goods import NAMES
from games.catan.moves import MoveRobber
from games.catan.state import State
from games.core.chance import Chance
from games.core.events import Event
from games.core.i18n import _

SPARED_POINTS = 2


def targets(state: State, seat: int) -> dict[Field, list[int]]:
    """Each field that the robber may go to, with the opponents who could be robbed there."""
    board, island = state.board, state.board.island
    victims: dict[Field, list[int]] = {
        field: [] for field in island.fields if field != board.robber
    }
    spared: set[Field] = set()
    for opponent in state.remaining:
        if opponent == seat:
            continue
        fields = {f for corner in board.buildings(opponent) for f in island.corner_fields[corner]}
        if state.friendly_robber and state.shown_points(opponent) <= SPARED_POINTS:
            spared |= fields
        if any(state.seats[opponent].hand):
            for field in fields.intersection(victims):
                victims[field].append(opponent)
    return {field: seats for field, seats in victims.items() if field not in spared} or victims


def refusal(state: State, seat: int, move: MoveRobber) -> str | None:
    if move.field == state.board.robber:
        return _("The robber must move to another field.")
    victims = targets(state, seat).get(move.field)
    if victims is None:
        return _(
            "The friendly robber spares players who show {points} points or fewer.",
            points=SPARED_POINTS,
        )
    if move.victim is None and victims:
        return _(
            "Say whom you steal from, as in “robber {field} steal {seat}”.",
            field=move.island.field_names[move.field],
            seat=victims[0],
        )
    if move.victim is not None and move.victim not in victims:
        return _(
            "You can steal only from an opponent who has built on that field and holds a card."
        )
    return None


def move_robber(state: State, seat: int, move: MoveRobber, chance: Chance) -> list[Event]:
    board = state.board
    assert board.robber is not None
    resource = board.resources[move.field]
    events: list[Event] = [
        RobberMoved(
            seat,
            origin=move.island.field_names[board.robber],
            field=move.island.field_names[move.field],
            resource=None if resource is None else NAMES[resource],
            number=board.numbers[move.field],
        )
    ]
    board.robber = move.field
    if move.victim is not None:
        hand = state.seats[move.victim].hand
        loot = chance.choice(goods.singly(hand))
        hand[loot] -= 1
        state.seats[seat].hand[loot] += 1
        events.append(Stole(seat, move.victim, NAMES[loot]))
    state.resume_turn()
    return events

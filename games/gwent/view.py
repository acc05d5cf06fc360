"""What a seat may know."""

from typing import Any

from games.core.game import View
from games.gwent.cards import ROWS
from games.gwent.state import Side, State, Unit


def view(state: State, seat: int | None) -> View:
    sides, cards, phase = state.sides, state.cards, state.phase
    own = Side() if seat is None else sides[seat]
    return {
        "rules_version": state.rules_version,
        "phase": phase,
        "round": state.round,
        "turn": state.turn if phase in ("play", "choice") else None,
        "starter": state.starter,
        "factions": [side.leader and cards[side.leader].faction for side in sides],
        "leaders": [side.leader for side in sides],
        "leaders_used": [side.leader_used for side in sides],
        "hand": list(own.hand),
        "deck": sorted(own.deck + own.put_back),
        "put_back": list(own.put_back),
        "choice": _choice(state, own) if phase == "choice" else None,
        "hand_sizes": [len(side.hand) for side in sides],
        "deck_sizes": [len(side.deck) for side in sides],
        "mulligans": [side.mulligans for side in sides],
        "passed": [side.passed for side in sides],
        "rows": [{row: [_unit(unit) for unit in side.rows[row]] for row in ROWS} for side in sides],
        "weather": [dict(side.weather) for side in sides],
        "row_scores": [
            {row: sum(unit.strength for unit in side.rows[row]) for row in ROWS} for side in sides
        ],
        "scores": [side.score for side in sides],
        "crowns": [state.crowns(each) for each in (0, 1)],
        "losses": [state.losses(each) for each in (0, 1)],
        "rounds": [
            {"scores": list(result.scores), "winner": result.winner, "starter": result.starter}
            for result in state.results
        ],
        "graveyards": [list(side.graveyard) for side in sides],
    }


def _unit(unit: Unit) -> dict[str, Any]:
    return {
        "id": unit.id,
        "card": unit.card,
        "strength": unit.strength,
        "base": unit.base,
        "hero": unit.hero,
        "shield": unit.shield,
        "locked": unit.locked,
    }


def _choice(state: State, own: Side) -> dict[str, Any]:
    count = len(state.sides[state.turn].offered)
    return {"seat": state.turn, "count": count, "cards": sorted(own.offered)}

"""What one seat, or a spectator, may know."""

from typing import Any

from games.catan import goods
from games.catan.board import (
    ANY_HARBOUR_RATE,
    HARBOUR_EDGES,
    MAX_CITIES,
    MAX_ROADS,
    MAX_SETTLEMENTS,
    OWN_HARBOUR_RATE,
    Board,
)
from games.catan.geometry import CORNER_NAMES, EDGE_NAMES, FIELD_NAMES
from games.catan.goods import NAMES, Goods
from games.catan.rules import cards
from games.catan.rules.offers import OFFERS_A_TURN
from games.catan.state import State, Terms
from games.core.game import View


def view(state: State, seat: int | None) -> View:
    own = _spectator() if seat is None else _own(state, seat)
    return {**_match(state), **_island(state.board), **_seats(state), **_turn(state), **own}


def _match(state: State) -> View:
    costs = {"road": goods.ROAD_COST, "settlement": goods.SETTLEMENT_COST, "city": goods.CITY_COST}
    if state.classic:
        costs["card"] = goods.CARD_COST
    return {
        "rules": "classic" if state.classic else "simple",
        "points_to_win": state.points_to_win,
        "friendly_robber": state.friendly_robber,
        "costs": {name: goods.by_name(cost) for name, cost in costs.items()},
        "bank": _all_five(state.bank),
        "deck_size": len(state.deck),
        "dice": list(state.dice) if state.dice else None,
        "rolls": {str(total): count for total, count in enumerate(state.rolls, 2)},
        "left": list(state.left),
        "winner": state.winner,
    }


def _island(board: Board) -> View:
    return {
        "fields": [
            {"at": at, "resource": "desert" if kind is None else NAMES[kind], "number": number}
            for at, kind, number in zip(FIELD_NAMES, board.resources, board.numbers, strict=True)
        ],
        "harbours": [
            {
                "at": EDGE_NAMES[edge],
                "resource": "any" if kind is None else NAMES[kind],
                "rate": ANY_HARBOUR_RATE if kind is None else OWN_HARBOUR_RATE,
            }
            for edge, kind in zip(HARBOUR_EDGES, board.harbours, strict=False)
        ],
        "robber": None if board.robber is None else FIELD_NAMES[board.robber],
        "settlements": [[CORNER_NAMES[c] for c in corners] for corners in board.settlements],
        "cities": [[CORNER_NAMES[c] for c in corners] for corners in board.cities],
        "roads": [[EDGE_NAMES[edge] for edge in edges] for edges in board.roads],
        "pieces_left": [
            {
                "road": MAX_ROADS - len(roads),
                "settlement": MAX_SETTLEMENTS - len(settlements),
                "city": MAX_CITIES - len(cities),
            }
            for roads, settlements, cities in zip(
                board.roads, board.settlements, board.cities, strict=True
            )
        ],
    }


def _seats(state: State) -> View:
    players = state.seats
    points = state.points if state.over else state.shown_points
    return {
        "points": [points(seat) for seat in range(state.players)],
        "point_cards": [player.cards.count("point") for player in players] if state.over else None,
        "hand_sizes": [sum(player.hand) for player in players],
        "card_counts": [len(player.cards) for player in players],
        "played_cards": [list(player.played) for player in players],
        "knights": [player.knights for player in players],
        "road_lengths": [player.road_length for player in players],
        "longest_road": state.longest_road,
        "largest_army": state.largest_army,
        "discards_owed": [player.owes for player in players],
    }


def _turn(state: State) -> View:
    return {
        "phase": "over" if state.over else state.phase,
        "turn": state.turn,
        "round": state.turns_passed // state.players + 1,
        "rolled": state.rolled,
        "card_played": state.card_played,
        "free_roads": state.free_roads,
        "offer": _offer(state),
        "turn_offers": [_terms(terms) for terms in state.turn_offers],
        "offers_left": OFFERS_A_TURN - len(state.turn_offers) if state.classic else 0,
    }


def _offer(state: State) -> dict[str, Any] | None:
    if state.offer is None:
        return None
    return {
        "number": state.offer.number,
        "seat": state.turn,
        **_terms(state.offer.terms),
        "answers": [
            answer and {"reply": answer.reply, **(_terms(answer.terms) if answer.terms else {})}
            for answer in state.offer.answers
        ],
    }


def _own(state: State, seat: int) -> View:
    player = state.seats[seat]
    on_turn = seat == state.turn and not state.over
    may_play = on_turn and state.phase in ("roll", "main")
    return {
        "hand": _all_five(player.hand),
        "cards": list(player.cards),
        "new_cards": player.cards[len(player.cards) - state.new_cards :] if on_turn else [],
        "playable_cards": cards.playable(state, seat) if may_play else [],
        "set_aside": goods.by_name(goods.of(*player.set_aside)),
        "rates": _all_five(state.board.rates[seat]),
        "own_points": state.points(seat),
    }


def _spectator() -> View:
    return {
        "hand": {},
        "cards": [],
        "new_cards": [],
        "playable_cards": [],
        "set_aside": {},
        "rates": {},
        "own_points": None,
    }


def _terms(terms: Terms) -> dict[str, dict[str, int]]:
    return {"give": goods.by_name(terms.give), "take": goods.by_name(terms.take)}


def _all_five(amounts: Goods) -> dict[str, int]:
    return dict(zip(NAMES, amounts, strict=True))

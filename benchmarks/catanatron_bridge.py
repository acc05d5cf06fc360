"""Seats one of our Catan bots against catanatron's `ValueFunctionPlayer`, in catanatron's engine.

That player is in the repository bcollazo/catanatron and not in its package, so the caller puts a
checkout on the path before importing this. It sees all cards. Ours gets its view and no history.
"""

from itertools import permutations, product
from typing import Any

import catanatron
from catanatron.players.value import ValueFunctionPlayer

from games.catan import moves
from games.catan.board import Board
from games.catan.goods import Card
from games.catan.islands import STANDARD
from games.catan.state import Phase, Player, State
from games.catan.view import view
from games.core.game import Chooser

RESOURCES = ("BRICK", "WOOD", "SHEEP", "WHEAT", "ORE")
THEIR_BANK = ("WOOD", "BRICK", "SHEEP", "WHEAT", "ORE")
CARDS: dict[str, Card] = {
    "KNIGHT": "knight",
    "VICTORY_POINT": "point",
    "ROAD_BUILDING": "roads",
    "YEAR_OF_PLENTY": "plenty",
    "MONOPOLY": "monopoly",
}
PHASES: dict[str, Phase] = {
    "BUILD_INITIAL_SETTLEMENT": "setup_settlement",
    "BUILD_INITIAL_ROAD": "setup_road",
    "DISCARD": "discard",
    "MOVE_ROBBER": "robber",
}


def wins(bot: Chooser, seed: int, seat: int) -> bool:
    """The seed fixes the island and the order of the colours, whichever seat the bot takes."""
    game = catanatron.Game([ValueFunctionPlayer(it) for it in list(catanatron.Color)[:2]], seed)
    colour, chart = game.state.colors[seat], Chart.of(game.state.board.map)

    def decide(player: Any, game: Any, actions: list[Any]) -> Any:
        if player.color != colour or len(actions) == 1:
            return player.decide(game, actions)
        by_text = {str(chart.move(action, game.state.colors)): action for action in actions}
        return by_text[bot.choose(view(chart.state(game.state), seat), sorted(by_text))]

    return bool(game.play(decide_fn=decide) == colour)


class Chart:
    """Their island laid over ours, turned and mirrored in one of twelve ways."""

    def __init__(self, island: Any, axes: tuple[int, ...], sign: int) -> None:
        self._island = island
        points, around = {}, dict[int, list[tuple[int, int]]]()
        for cube, tile in island.tiles.items():
            x, z = sign * cube[axes[0]], sign * cube[axes[2]]
            points[cube] = STANDARD.middle[0] + 2 * x + z, STANDARD.middle[1] + 3 * z
            for node in tile.nodes.values():
                around.setdefault(node, []).append(points[cube])
        self.fields = {it: STANDARD.field_points.index(points[it]) for it in island.land_tiles}
        self.corners = {
            node: STANDARD.corner_points.index(
                (sum(x for x, _ in around[node]) // 3, sum(y for _, y in around[node]) // 3)
            )
            for node in island.land_nodes
        }
        kinds = {self.corners[it]: kind for kind, ends in island.port_nodes.items() for it in ends}
        self.harbours = {
            edge: _resource(kinds[ends[0]])
            for edge in STANDARD.harbour_edges
            if kinds.keys() >= set(ends := STANDARD.edge_ends[edge])
        }

    @classmethod
    def of(cls, island: Any) -> "Chart":
        charts = (cls(island, *way) for way in product(permutations(range(3)), (1, -1)))
        return next(it for it in charts if len(it.harbours) == len(STANDARD.harbour_edges))

    def edge(self, nodes: tuple[int, int]) -> int:
        return STANDARD.edge_at[" ".join(STANDARD.corner_names[self.corners[it]] for it in nodes)]

    def move(self, action: Any, colours: tuple[Any, ...]) -> moves.Move:
        value = action.value
        match action.action_type.name:
            case "ROLL":
                return moves.Roll()
            case "END_TURN":
                return moves.End()
            case "BUILD_ROAD":
                return moves.BuildRoad(STANDARD, self.edge(value))
            case "BUILD_SETTLEMENT":
                return moves.BuildSettlement(STANDARD, self.corners[value])
            case "BUILD_CITY":
                return moves.BuildCity(STANDARD, self.corners[value])
            case "BUY_DEVELOPMENT_CARD":
                return moves.BuyCard()
            case "MARITIME_TRADE":
                return moves.BankTrade(RESOURCES.index(value[0]), RESOURCES.index(value[-1]))
            case "DISCARD_RESOURCE":
                return moves.Discard((RESOURCES.index(value),))
            case "MOVE_ROBBER":
                victim = None if value[1] is None else colours.index(value[1])
                return moves.MoveRobber(STANDARD, self.fields[value[0]], victim)
            case "PLAY_KNIGHT_CARD":
                return moves.PlayCard("knight")
            case "PLAY_ROAD_BUILDING":
                return moves.PlayCard("roads")
            case "PLAY_YEAR_OF_PLENTY":
                return moves.PlayCard("plenty", tuple(sorted(map(RESOURCES.index, value))))
            case "PLAY_MONOPOLY":
                return moves.PlayCard("monopoly", (RESOURCES.index(value),))
        raise ValueError(f"We have no move for {action}.")

    def state(self, theirs: Any) -> State:
        figures, turn, seats = theirs.player_state, theirs.current_turn_index, range(2)
        rolled = figures[f"P{turn}_HAS_ROLLED"]
        usual: Phase = "free_roads" if theirs.is_road_building else "main" if rolled else "roll"
        return State(
            players=2,
            rules_version=1,
            classic=True,
            points_to_win=10,
            friendly_robber=False,
            board=self._board(theirs),
            seats=[_player(theirs, seat) for seat in seats],
            bank=[theirs.resource_freqdeck[THEIR_BANK.index(it)] for it in RESOURCES],
            deck=[CARDS[it] for it in theirs.development_listdeck],
            longest_road=next((it for it in seats if figures[f"P{it}_HAS_ROAD"]), None),
            largest_army=next((it for it in seats if figures[f"P{it}_HAS_ARMY"]), None),
            phase=PHASES.get(theirs.current_prompt.name, usual),
            turn=turn,
            turns_passed=turn,
            rolls=[0] * 11,
            rolled=rolled,
            card_played=figures[f"P{turn}_HAS_PLAYED_DEVELOPMENT_CARD_IN_TURN"],
            free_roads=theirs.free_roads_available,
        )

    def _board(self, theirs: Any) -> Board:
        tiles = [
            self._island.land_tiles[it] for it in sorted(self.fields, key=self.fields.__getitem__)
        ]
        pieces = [theirs.buildings_by_color[colour] for colour in theirs.colors]
        return Board(
            resources=[_resource(tile.resource) for tile in tiles],
            numbers=[tile.number for tile in tiles],
            harbours=list(self.harbours.values()),
            robber=self.fields[theirs.board.robber_coordinate],
            settlements=[[self.corners[it] for it in own["SETTLEMENT"]] for own in pieces],
            cities=[[self.corners[it] for it in own["CITY"]] for own in pieces],
            roads=[[self.edge(it) for it in own["ROAD"]] for own in pieces],
        )


def _player(theirs: Any, seat: int) -> Player:
    def count(key: str) -> int:
        return int(theirs.player_state[f"P{seat}_{key}"])

    return Player(
        hand=[count(f"{it}_IN_HAND") for it in RESOURCES],
        cards=[card for it, card in CARDS.items() for _ in range(count(f"{it}_IN_HAND"))],
        played=[card for it, card in CARDS.items() for _ in range(count(f"PLAYED_{it}"))],
        road_length=count("LONGEST_ROAD_LENGTH"),
        owes=theirs.discard_counts[seat],
    )


def _resource(name: str | None) -> int | None:
    return None if name is None else RESOURCES.index(name)

"""Seeded playouts of any registered game, for the conformance suite and a game's own tests.

The work is bounded by counts of moves, so that a game of thousands of moves costs no more than
one of thirty.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice, zip_longest
from typing import Any

import games
from games import Played, Table
from games.core.chance import Chance
from games.core.events import Event, Reveals
from games.core.game import Game
from games.core.options import Choice, Number, Option

RANDOM_MOVES = 3_000
"""Games are uniformly random until this many moves are made. Random games can be very long."""
GUIDED_MOVES = 5_000
"""For this many more, a bot makes most of the moves, so that many options reach an ending."""
MOVES_IN_A_SHORT_GAME = 150
"""The remaining playouts are random again, and cut short."""
RANDOM_MIXES = 6
FEWEST_PLAYOUTS = 30
MOST_TABLES = 200
MOVES_OF_A_KIND = 20

AtMove = tuple[Table, Played]
Moments = list[tuple[int, int]]
"""Each is the number of a playout, and a version in it."""


def values_of(game: Game[Any, Any], option: Option) -> list[Any]:
    if isinstance(option, Choice):
        return list(option.choices)
    if isinstance(option, Number):
        numbers = range(option.low, option.high + 1)
        # The very ends may clash with another option's default.
        return [
            next((it for it in inwards if _counts_for(game, {option.key: it})), inwards[0])
            for inwards in (numbers, numbers[::-1])
        ]
    return [False, True]


def configurations(name: str) -> list[dict[str, Any]]:
    """Arguments for `games.start`: each player count, preset and option value, and some mixes."""
    game, chance = games.get(name), Chance.from_seed(name, "configurations")
    option_sets = [dict(preset.options) for preset in game.presets]
    option_sets += [
        {option.key: value}
        for option in game.options
        for value in values_of(game, option)
        if value != option.default
    ]
    option_sets += [_mix(game, chance) for _ in range(RANDOM_MIXES)]
    wanted: list[tuple[int, Mapping[str, Any]]] = [(players, {}) for players in game.players]
    for options in option_sets:
        counts = _counts_for(game, options)
        assert counts, f"No number of players can play with {options}."
        wanted.append((chance.choice(counts), options))
    wanted += [(game.default_players, {})] * (FEWEST_PLAYOUTS - len(wanted))
    return [
        {
            "name": name,
            "players": players,
            "seed": seed,
            "options": options,
            "setups": [game.sample_setup(chance) for _ in range(players)] if seed % 2 else None,
        }
        for seed, (players, options) in enumerate(wanted)
    ]


def _mix(game: Game[Any, Any], chance: Chance) -> dict[str, Any]:
    """A value for each option, but for one that cannot go with those before it."""
    mix: dict[str, Any] = {}
    for option in game.options:
        wider = {**mix, option.key: chance.choice(values_of(game, option))}
        if _counts_for(game, wider):
            mix = wider
    return mix


def _counts_for(game: Game[Any, Any], options: Mapping[str, Any]) -> list[int]:
    return [players for players in game.players if _allows(game, options, players)]


def _allows(game: Game[Any, Any], options: Mapping[str, Any], players: int) -> bool:
    with suppress(games.SetupError):
        game.check_options(options, players)
        return True
    return False


def random_move(table: Table, chance: Chance) -> tuple[int, str]:
    seat = chance.choice(table.waiting_for())
    return seat, chance.choice(table.legal_moves(seat))


@dataclass(frozen=True)
class Playout:
    """A seeded game. It is `whole` if it was played until it ended."""

    configuration: dict[str, Any]
    played: list[Played]
    whole: bool

    def tables(self) -> Iterator[Table]:
        """One table, yielded at the opening and again after each move."""
        table = games.start(**self.configuration)
        yield table
        for made in self.played:
            table.play(made.seat, made.move)
            yield table


@cache
def playouts(name: str) -> list[Playout]:
    found: list[Playout] = []
    budgets = {"random": RANDOM_MOVES, "casual": GUIDED_MOVES}
    for configuration in configurations(name):
        level = next((level for level, moves in budgets.items() if moves > 0), None)
        table, chance = games.start(**configuration), Chance.from_seed(len(found), "playout")
        bot = games.bot(name, "casual", len(found))
        played: list[Played] = []
        while table.result is None and (level or len(played) < MOVES_IN_A_SHORT_GAME):
            seat, move = random_move(table, chance)
            if level == "casual" and chance.below(8):
                move = bot.choose(table.view(seat), table.legal_moves(seat))
            played += table.play(seat, move)
        if level:
            budgets[level] -= len(played)
        found.append(Playout(configuration, played, whole=level is not None))
    return found


def tables(name: str, count: int = 100) -> Iterator[Table]:
    """Yield `count` tables (at most 200) from along the playouts, each a new one.

    Rare kinds of move are as well covered as common ones, and openings and endings are among them.
    """
    for dump in _sampled_dumps(name)[:count]:
        yield games.restore(json.loads(dump))


@cache
def _sampled_dumps(name: str) -> list[str]:
    moments_by_kind: dict[str, Moments] = {}
    for number, playout in enumerate(playouts(name)):
        kinds = [made.move.split()[0] for made in playout.played]
        for version, kind in enumerate(["an end", *kinds[1:], "an end"]):
            moments_by_kind.setdefault(kind, []).append((number, version))
    chance = Chance.from_seed(name, "moments")
    for moments in moments_by_kind.values():
        chance.shuffle(moments)
    in_turn = filter(None, chain.from_iterable(zip_longest(*moments_by_kind.values())))
    dumps = dict.fromkeys(islice(in_turn, MOST_TABLES), "")
    for number, playout in enumerate(playouts(name)):
        for table in playout.tables():
            if (number, table.version) in dumps:
                dumps[number, table.version] = json.dumps(table.dump())
    return list(dumps.values())


def copied(table: Table) -> Table:
    """The table, restored from real JSON."""
    return games.restore(json.loads(json.dumps(table.dump())))


def scrambled(table: Table, seat: int | None, seed: int = 0) -> Table:
    """A twin of the table in which all that the seat (None: a spectator) may not know is
    rearranged."""
    twin = copied(table)
    twin.game.scramble(twin.state, seat, Chance.from_seed(seed, "scramble"))
    return twin


def readers(table: Table) -> list[int | None]:
    return [None, *range(table.players)]


def _moves_of_each_kind(name: str) -> Iterator[AtMove]:
    """Yield a table and the move then made, some of them for each kind of event."""
    by_kind: dict[type[Event], Moments] = {}
    chance = Chance.from_seed(name, "events")
    for number, playout in enumerate(playouts(name)):
        for version, played in enumerate(playout.played):
            for kind in dict.fromkeys(map(type, played.events)):
                by_kind.setdefault(kind, []).append((number, version))
    for moments in by_kind.values():
        chance.shuffle(moments)
    chosen = {moment for moments in by_kind.values() for moment in moments[:MOVES_OF_A_KIND]}
    for number, playout in enumerate(playouts(name)):
        for table, played in zip(playout.tables(), playout.played, strict=False):
            if (number, table.version) in chosen:
                yield table, played


def twins_after_a_move(name: str) -> Iterator[tuple[int | None, AtMove, AtMove]]:
    """Yield a reader, and two pairs of a table and its last move that give the reader one view.

    The two differ in what is hidden from the reader, and in the move too if that named any of it.
    """
    chance = Chance.from_seed(name, "twins")
    for before, played in _moves_of_each_kind(name):
        table = copied(before)
        table.play(played.seat, played.move)
        for reader in dict.fromkeys([None, chance.below(table.players)]):
            twin = scrambled(before, reader, seed=chance.word())
            moves = twin.legal_moves(played.seat)
            alike = [move for move in moves if move.split()[0] == played.move.split()[0]]
            if alike:
                move = played.move if played.move in moves else chance.choice(alike)
                [other] = twin.play(played.seat, move)
                if twin.view(reader) == table.view(reader):
                    yield reader, (table, played), (twin, other)


def leaks_in_events(name: str) -> Iterator[tuple[int | None, list[Event], list[Event]]]:
    """Yield each pair of moves whose events a reader can tell apart, though not their outcomes."""
    for reader, first, second in twins_after_a_move(name):
        one, other = (
            [event for event in table.seen_by(played, reader) if not event.turns_cards_up]
            for table, played in (first, second)
        )
        if one != other:
            yield reader, one, other


def false_claims(name: str) -> Iterator[str]:
    """Yield the fault of each move that shows more than its events' `reveals` admit."""
    chance = Chance.from_seed(name, "claims")
    for before, played in _moves_of_each_kind(name):
        if played.reveals > Reveals.OWN_CARD:
            continue
        after = copied(before)
        after.play(played.seat, played.move)
        if after.result is None and (fault := _fault_of(before, played, after, chance)):
            kinds = ", ".join(dict.fromkeys(type(event).__name__ for event in played.events))
            yield f"{played.move!r} ({kinds}) {fault}"


def _fault_of(before: Table, played: Played, after: Table, chance: Chance) -> str | None:
    decks = zip(*(it.game.deck_sizes(it.state) for it in (before, after)), strict=True)
    if any(now < then for then, now in decks):
        return "takes from a deck"
    for reader in readers(before):
        if reader == played.seat or played.reveals is Reveals.NOTHING:
            twin = scrambled(before, reader, seed=chance.word())
            if not _can_look_alike(twin, played, after, reader):
                return f"shows {'its maker' if reader == played.seat else 'others'} a secret"
    return None


def _can_look_alike(twin: Table, played: Played, after: Table, reader: int | None) -> bool:
    """Whether the twin has a move that the reader cannot tell from the one that was made.

    Its maker knows which move it was. Others may take it for any.
    """
    legal = twin.legal_moves(played.seat)
    moves = [move for move in legal if move == played.move]
    if reader != played.seat:
        moves += legal
    seen = after.view(reader), after.seen_by(played, reader)
    for move in moves:
        trial = copied(twin)
        [made] = trial.play(played.seat, move)
        # A move that ends the game is never undone.
        if trial.result or (trial.view(reader), trial.seen_by(made, reader)) == seen:
            return True
    return False

"""A game in progress, and the one gate that every move passes."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from games.core import registry
from games.core.chance import Chance, Seed
from games.core.errors import IllegalMove, RecordError, SetupError
from games.core.events import Event, Left, Reveals
from games.core.game import BaseState, Game, History, Opening, Several, View
from games.core.i18n import _
from games.core.limits import MAX_MOVE_LENGTH, MAX_MOVES
from games.core.places import places

FORFEIT = "forfeit"
DUMP_FORMAT = 1
RECORD_FORMAT = 1

S = TypeVar("S")
Count = Annotated[int, msgspec.Meta(ge=0, lt=2**62)]


class Played(msgspec.Struct, frozen=True):
    """One canonical move and what came of it. Both may name hidden cards: show a player only
    `table.seen_by(played, seat)`."""

    seat: int
    move: str
    events: list[Event]
    drew_chance: bool = False

    @property
    def reveals(self) -> Reveals:
        """The most that the move showed. A move that has no events says nothing for itself."""
        most = Reveals.CHANCE if self.drew_chance else Reveals.NOTHING
        for event in self.events:
            shown = event.reveals
            if shown is Reveals.OWN_CARD and getattr(event, "seat", None) != self.seat:
                shown = Reveals.SECRET
            most = max(most, shown)
        return most if self.events else max(most, Reveals.SECRET)


class _Dump(msgspec.Struct, Generic[S]):
    format: int
    game: str
    version: Count
    key: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$")]
    drawn: Count
    state: S


_json_dumps = msgspec.json.Decoder(_Dump[msgspec.Raw])


class Table:
    """Made by `games.start`, `games.restore`, `games.replay` or `games.imagine`."""

    def __init__(
        self,
        game: Game[Any, Any],
        state: BaseState,
        chance: Chance,
        *,
        version: int = 0,
        origin: tuple[Seed, Opening] | None = None,
    ) -> None:
        self.game = game
        self.state = state
        self.version = version
        """The number of canonical moves made."""
        self._chance = chance
        self._origin = origin
        self._history: list[Played] = []

    @property
    def players(self) -> int:
        return self.state.players

    @property
    def result(self) -> list[int] | None:
        """Each seat's place, once the game is over."""
        if not self.state.over:
            return None
        out = self.state.out_of_play
        return places(
            [
                (1, -out.index(seat)) if seat in out else (0, *self.game.standing(self.state, seat))
                for seat in range(self.players)
            ]
        )

    def waiting_for(self) -> list[int]:
        return [] if self.state.over else self.game.waiting_for(self.state)

    def must_act(self) -> list[int]:
        return [] if self.state.over else self.game.must_act(self.state)

    def offered_to(self) -> list[int]:
        return [] if self.state.over else self.game.offered_to(self.state)

    def legal_moves(self, seat: int | None) -> list[str]:
        game, state = self.game, self.state
        if state.over or seat is None or seat not in game.waiting_for(state):
            return []
        return game.legal_moves(state, seat)

    def retractions(self, seat: int) -> list[str]:
        """Moves by which a seat that is not waited for can take back its answer."""
        return [] if self.state.over else self.game.retractions(self.state, seat)

    def view(self, seat: int | None) -> View:
        """All that the seat (None: a spectator) may know, as JSON-ready data."""
        view = self.typed_view(seat)
        return view if isinstance(view, dict) else msgspec.to_builtins(view)

    def typed_view(self, seat: int | None) -> Any:
        """The same in the game's own form, which its bots, board and terminal read."""
        self._check_reader(seat)
        view = self.game.view(self.state, seat)
        return {"seat": seat, **view} if isinstance(view, dict) else view

    def seen_by(self, played: Played, seat: int | None) -> list[Event]:
        """The events of a move, as far as the seat (None: a spectator) may know them."""
        return self.game.seen_by(played.events, seat)

    def history(self, seat: int | None) -> list[dict[str, Any]]:
        """The events as the seat saw them, as JSON-ready data. A dump holds none of them."""
        self._check_reader(seat)
        seen = [event for played in self._history for event in self.seen_by(played, seat)]
        return _json_copy(seen)  # type: ignore[no-any-return]

    def copy(self) -> "Table":
        """An independent table in the same state, which will draw the same chance."""
        twin = restore_json(self.dump_json())
        twin._origin, twin._history = self._origin, self._history.copy()
        return twin

    def play(self, seat: int, text: str) -> list[Played]:
        """Make the move that the text means, or raise `IllegalMove` and change nothing."""
        text = _tidy(text)
        game, state = self.game, self.state
        english = game.vocabulary.to_english(text)
        if english.strip().lower() == FORFEIT:
            return self.forfeit(seat)
        if state.over or type(seat) is not int or seat not in game.waiting_for(state):
            self._check_in_game(seat)
            if not self.retractions(seat):
                raise IllegalMove(_("It is not your turn."))
        if english != text and not self._is_legal(seat, text):
            text = english
        move = game.parse(state, seat, text)
        if isinstance(move, Several):
            return self._make_several(seat, move)
        return [self._make(seat, move)]

    def forfeit(self, seat: int) -> list[Played]:
        self._check_in_game(seat)
        drawn = self._chance.drawn
        self.state.left.append(seat)
        self.state.over = len(self.state.remaining) < 2
        events = [Left(seat), *self.game.leave(self.state, seat, self._chance)]
        return [self._log(seat, FORFEIT, events, drawn)]

    def dump(self) -> dict[str, Any]:
        """The whole state, with every secret in it."""
        data: dict[str, Any] = msgspec.json.decode(self.dump_json())
        return data

    def dump_json(self) -> str:
        key, drawn = self._chance.key.hex(), self._chance.drawn
        dump = _Dump(DUMP_FORMAT, self.game.name, self.version, key, drawn, self.state)
        return msgspec.json.encode(dump).decode()

    def record(self) -> dict[str, Any]:
        if self._origin is None:
            raise RecordError("A restored table has no record: a dump holds no past moves.")
        seed, opening = self._origin
        record: dict[str, Any] = {
            "format": RECORD_FORMAT,
            "game": self.game.name,
            "rules_version": opening.rules_version,
            "players": opening.players,
            "options": dict(opening.options),
            "seed": seed,
        }
        if opening.position is not None:
            record["position"] = _json_copy(opening.position)
        if any(opening.setups):
            record["setups"] = _json_copy(opening.setups)
        record["moves"] = [{"seat": it.seat, "move": it.move} for it in self._history]
        return record

    def _has_seat(self, seat: object) -> bool:
        return type(seat) is int and 0 <= seat < self.state.players

    def _check_reader(self, seat: int | None) -> None:
        if seat is not None and not self._has_seat(seat):
            raise ValueError(f"There is no seat {seat!r:.40} at this table.")

    def _check_in_game(self, seat: int) -> None:
        if not self._has_seat(seat):
            raise IllegalMove(_("There is no seat {seat} at this table.", seat=repr(seat)[:40]))
        if self.state.over:
            raise IllegalMove(_("The game is over."))
        if seat in self.state.left:
            raise IllegalMove(_("You have left this game."))
        if seat in self.state.knocked_out:
            raise IllegalMove(_("You have been knocked out, and keep your place."))

    def _is_legal(self, seat: int, text: str) -> bool:
        """As it stands: no catalogue can change what a move in English does."""
        try:
            move = self.game.parse(self.state, seat, text)
        except IllegalMove:
            return False
        return isinstance(move, Several) or not self.game.refusal(self.state, seat, move)

    def _make(self, seat: int, move: object) -> Played:
        if why := self.game.refusal(self.state, seat, move):
            raise IllegalMove(why)
        text, drawn = str(move), self._chance.drawn
        return self._log(seat, text, self.game.apply(self.state, seat, move, self._chance), drawn)

    def _make_several(self, seat: int, line: Several[Any]) -> list[Played]:
        before, logged = self.dump_json(), len(self._history)
        made: list[Played] = []
        try:
            for move in line.moves:
                if made and seat not in self.waiting_for():
                    raise IllegalMove(
                        _("Your turn would be over after {count} of those.", count=len(made))
                    )
                made.append(self._make(seat, move))
        except IllegalMove:
            if made and line.may_stop_early:
                return made
            earlier = restore_json(before)
            self.state, self.version, self._chance = earlier.state, earlier.version, earlier._chance
            del self._history[logged:]
            raise
        return made

    def _log(self, seat: int, move: str, events: list[Event], drawn_before: int) -> Played:
        played = Played(seat, move, events, self._chance.drawn != drawn_before)
        self._history.append(played)
        self.version += 1
        if self.version >= MAX_MOVES:
            self.state.over = True
        return played


def start(
    name: str,
    players: int,
    seed: Seed | None = None,
    options: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
    setups: Sequence[Mapping[str, Any] | None] | None = None,
    *,
    rules_version: int | None = None,
) -> Table:
    """A new table. Only a replay has reason to ask for an older `rules_version`."""
    game = registry.get(name)
    players = game.check_players(players)
    if seed is None:
        seed = secrets.token_hex(32)
    if type(seed) not in (int, str):
        raise SetupError(
            _("The seed must be a whole number or text, not {given}.", given=repr(seed)[:40])
        )
    if rules_version is None:
        rules_version = game.rules_version
    if not 1 <= rules_version <= game.rules_version:
        why = _("This release has no rules_version {version} of {game}.")
        raise SetupError(why.format(version=rules_version, game=game.title))
    if setups is None:
        setups = [None] * players
    if not isinstance(setups, list | tuple) or len(setups) != players:
        why = _("The setups must be a list with one entry for each of {count} seats.")
        raise SetupError(why.format(count=players))
    opening = Opening(
        players,
        rules_version,
        game.check_options(options, players),
        _copy_position(position),
        [game.check_setup(setup, rules_version) for setup in setups],
    )
    chance = Chance.from_seed(seed)
    return Table(game, game.start(opening, chance), chance, origin=(seed, opening))


def imagine(
    name: str, view: Any, seed: Seed | None = None, history: History | None = None
) -> Table:
    """A table that looks like `view` from its seat, with the hidden parts dealt at random."""
    game = registry.get(name)
    chance = Chance.from_seed(secrets.token_hex(32) if seed is None else seed, "imagine")
    try:
        state = next(game.imagine(game.read_view(view), history or (), chance))
    except msgspec.ValidationError as error:
        why = _("That is no view or history of {game}: {error}", game=game.title, error=error)
        raise SetupError(why) from error
    return Table(game, state, chance)


def restore(data: Mapping[str, Any]) -> Table:
    return _restore(lambda: msgspec.convert(data, _Dump), partial(msgspec.convert, str_keys=True))


def restore_json(text: str | msgspec.Raw) -> Table:
    """From what `Table.dump_json` gave."""
    return _restore(
        lambda: _json_dumps.decode(text), lambda state, form: msgspec.json.decode(state, type=form)
    )


def _restore(read: Callable[[], _Dump[Any]], read_state: Callable[[Any, Any], Any]) -> Table:
    try:
        dump = read()
        if dump.format != DUMP_FORMAT:
            raise RecordError(
                _("This release does not read dumps of format {format}.", format=dump.format)
            )
        game = registry.get(dump.game)
        state = read_state(dump.state, game.state_type)
    except (msgspec.DecodeError, UnicodeError, SetupError) as error:
        raise RecordError(_("The dump cannot be read: {error}", error=error)) from error
    return Table(game, state, Chance(bytes.fromhex(dump.key), dump.drawn), version=dump.version)


def _tidy(text: object) -> str:
    """Drop what files and terminals add to a line. Spaces stay: one alone can be a move."""
    if not isinstance(text, str):
        raise IllegalMove(_("A move must be text."))
    if len(text) > MAX_MOVE_LENGTH:
        raise IllegalMove(_("A move can be at most {most} characters long.", most=MAX_MOVE_LENGTH))
    return text.strip("\ufeff\r\n")


def _copy_position(position: object) -> dict[str, Any] | None:
    if position is None:
        return None
    try:
        return msgspec.convert(_json_copy(position), dict[str, Any])
    except (TypeError, ValueError, RecursionError) as error:
        why = _("The position must be a mapping of plain data: {error}", error=error)
        raise SetupError(why) from error


def _json_copy(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))

"""What a seat may know. Most lists have one entry for each seat."""

from collections import Counter

from msgspec import Struct

from games.core.game import BaseView
from games.gwent.cards import ROWS, RowName
from games.gwent.catalogue import CardSet, card_set
from games.gwent.state import Phase, RoundResult, Side, State, Unit


class UnitView(Struct, frozen=True):
    id: int
    card: str
    strength: int
    base: int
    hero: bool
    shield: bool
    locked: bool


class Choice(Struct, frozen=True):
    """The cards that a scout has turned up. Only their owner is told which they are."""

    seat: int
    count: int
    cards: list[str]


class View(BaseView, frozen=True, kw_only=True):
    rules_version: int
    phase: Phase
    round: int
    turn: int | None
    starter: int
    factions: list[str | None]
    leaders: list[str | None]
    leaders_used: list[bool]
    hand: list[str]
    deck: list[str]
    """The viewer's own, sorted, with the cards put back."""
    put_back: list[str]
    choice: Choice | None
    hand_sizes: list[int]
    deck_sizes: list[int]
    mulligans: list[int]
    passed: list[bool]
    rows: list[dict[RowName, list[UnitView]]]
    weather: list[dict[RowName, str | None]]
    row_scores: list[dict[RowName, int]]
    scores: list[int]
    crowns: list[int]
    losses: list[int]
    rounds: list[RoundResult]
    graveyards: list[list[str]]

    @property
    def cards(self) -> CardSet:
        return card_set(self.rules_version)

    @property
    def ally(self) -> int:
        """The viewer's seat. A spectator looks on from behind seat 0."""
        return self.seat or 0

    @property
    def enemy(self) -> int:
        return 1 - self.ally

    @property
    def lead(self) -> int:
        return self.scores[self.ally] - self.scores[self.enemy]

    @property
    def leader(self) -> str:
        """The viewer's, or "" in a position that has none."""
        return self.leaders[self.ally] or ""

    @property
    def drawable(self) -> list[str]:
        """The viewer's deck without the cards put back, sorted."""
        return list((Counter(self.deck) - Counter(self.put_back)).elements())

    @property
    def scouted(self) -> list[str]:
        return self.choice.cards if self.choice else []


def view(state: State, seat: int | None) -> View:
    sides, cards, phase = state.sides, state.cards, state.phase
    own = Side() if seat is None else sides[seat]
    return View(
        seat=seat,
        rules_version=state.rules_version,
        phase=phase,
        round=state.round,
        turn=state.turn if phase in ("play", "choice") else None,
        starter=state.starter,
        factions=[side.leader and cards[side.leader].faction for side in sides],
        leaders=[side.leader for side in sides],
        leaders_used=[side.leader_used for side in sides],
        hand=list(own.hand),
        deck=sorted(own.deck + own.put_back),
        put_back=list(own.put_back),
        choice=_choice(state, own) if phase == "choice" else None,
        hand_sizes=[len(side.hand) for side in sides],
        deck_sizes=[len(side.deck) for side in sides],
        mulligans=[side.mulligans for side in sides],
        passed=[side.passed for side in sides],
        rows=[{row: [_unit(unit) for unit in side.rows[row]] for row in ROWS} for side in sides],
        weather=[dict(side.weather) for side in sides],
        row_scores=[
            {row: sum(unit.strength for unit in side.rows[row]) for row in ROWS} for side in sides
        ],
        scores=[side.score for side in sides],
        crowns=[state.crowns(each) for each in (0, 1)],
        losses=[state.losses(each) for each in (0, 1)],
        rounds=[RoundResult(list(it.scores), it.winner, it.starter) for it in state.results],
        graveyards=[list(side.graveyard) for side in sides],
    )


def _unit(unit: Unit) -> UnitView:
    return UnitView(
        unit.id, unit.card, unit.strength, unit.base, unit.hero, unit.shield, unit.locked
    )


def _choice(state: State, own: Side) -> Choice:
    return Choice(state.turn, len(state.sides[state.turn].offered), sorted(own.offered))

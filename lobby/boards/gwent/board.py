"""Works out the regions of Gwent's table for one viewer."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.core.i18n import _
from games.gwent import events
from games.gwent.cards import NEUTRAL, ROWS, RowName
from games.gwent.catalogue import CardSet
from games.gwent.moves import Choose, Mulligan
from games.gwent.state import Unit
from games.gwent.view import UnitView, View
from lobby.boards.gwent import regions, wording
from lobby.boards.gwent.cues import cues_of
from lobby.boards.gwent.faces import ShownCard, buried, face_of, held
from lobby.boards.gwent.offers import LEADER, move_forms, offers_in, packed
from lobby.boards.gwent.regions import Owner, When
from lobby.boards.regions import Region
from lobby.boards.sight import Sight

ANIMATED_MOVES = 2


def regions_of(sight: Sight[View]) -> list[Region]:
    board = _Board(sight)
    layout = board.layout()
    return [layout, *board.regions]


def sorted_hand(view: View) -> list[str]:
    return _sorted(view.hand, view.cards)


def _sorted(pile: Iterable[str], cards: CardSet) -> list[str]:
    """Units from the weakest up, and then the spells."""
    return sorted(pile, key=lambda it: (not cards[it].is_unit, cards[it].strength, it))


class _Board:
    """Each part's method adds its regions, and returns the id of the outermost."""

    def __init__(self, sight: Sight[View]) -> None:
        self.regions: list[Region] = []
        self.sight, self.view = sight, sight.view
        self.cards, self.rules_version = self.view.cards, self.view.rules_version
        self.owners = [self._owner(self.view.enemy), self._owner(self.view.ally)]
        self.offers = offers_in(sight.legal_moves)
        self.ended = _round_just_ended(sight)
        # What the moves that the viewer may have missed have put on the table is marked.
        self.new_units: set[int] = set()
        self.new_spells: set[int] = set()
        self.new_leaders: set[int] = set()
        for event in (event for step in sight.unseen_steps for event in step.events):
            match event:
                case events.UnitPlayed() | events.Summoned() | events.Revived():
                    self.new_units.add(event.unit)
                case events.SpellCast():
                    self.new_spells.add(event.seat)
                case events.LeaderUsed():
                    self.new_leaders.add(event.seat)

    def layout(self) -> Region:
        sight, view, (far, near) = self.sight, self.view, self.owners
        parts = [self._plate(far)]
        if self.ended:
            parts += [self._outcome(self.ended), self._field("then", self.ended)]
        parts += [self._field("now", view), self._scores()]
        if near.is_viewer:
            if view.mulligans[near.seat] or view.scouted:
                parts.append(self._picker())
            parts.append(self._hand())
        parts += [self._plate(near), self._graveyard(far), self._graveyard(near)]
        if near.is_viewer:
            parts.append(self._deck_list())
        parts.append(self._script_data())
        if self.offers and sight.form_fields:
            forms = move_forms(view, self.offers)
            parts.append(self._add(regions.MoveForms("gw-forms", forms, sight.form_fields)))
        return regions.Layout("gwent", view.phase, self.rules_version, tuple(parts))

    def _add(self, region: Region) -> str:
        self.regions.append(region)
        return region.id

    def _owner(self, seat: int) -> Owner:
        is_viewer = seat == self.sight.seat
        return Owner(
            seat,
            side="ally" if seat == self.view.ally else "enemy",
            who=self.sight.avatars[seat],
            is_viewer=is_viewer,
            name=self.sight.names.seats[seat],
            faction=self.cards.factions[self.view.factions[seat] or NEUTRAL],
        )

    def _has_passed(self, seat: int) -> bool:
        return self.view.passed[seat] and self.view.phase != "over"

    def _field(self, when: When, state: View | events.RoundEnded) -> str:
        halves = []
        for owner in self.owners:
            seat = owner.seat
            rows = tuple(
                self._row(owner, when, row, state.rows[seat][row], state.weather[seat][row])
                for row in (ROWS if owner.side == "ally" else ROWS[::-1])
            )
            has_passed = when == "now" and self._has_passed(seat)
            halves.append(self._add(regions.Half(f"gw-{when}-{seat}", owner, rows, has_passed)))
        key = "gw-field" if when == "now" else "gw-field-then"
        return self._add(regions.Field(key, when, tuple(halves)))

    def _row(
        self,
        owner: Owner,
        when: When,
        name: RowName,
        units: Sequence[UnitView | Unit],
        weather: str | None,
    ) -> str:
        key, shown = f"gw-{when}-{owner.seat}-{name}", tuple(map(self._unit, units))
        self._add(regions.Number(f"{key}-total", sum(unit.strength for unit in units)))
        self._add(regions.RowUnits(f"{key}-units", when, name, shown))
        sky = self.cards.weather[weather] if weather else None
        return self._add(regions.Row(key, owner, name, sky))

    def _unit(self, unit: UnitView | Unit) -> str:
        face = face_of(unit.card, self.rules_version)
        shown = ShownCard(face, unit.strength, has_shield=unit.shield, is_locked=unit.locked)
        return self._add(regions.Card(f"unit-{unit.id}", shown, unit.id in self.new_units))

    def _outcome(self, ended: events.RoundEnded) -> str:
        key, is_last = f"gw-outcome-{ended.round}", self.view.phase == "over"
        points = {"high": max(ended.scores), "low": min(ended.scores)}
        if ended.winner is None:
            headline = _("Round {round} was tied", round=ended.round)
            score = _("{high} to {low}, so both lose it", **points)
            return self._add(regions.Outcome(key, headline, score, "tied", is_last))
        headline = self.sight.names.about(
            ended.winner,
            _("You won round {round}"),
            _("{name} won round {round}"),
            round=ended.round,
        )
        score = _("{high} to {low}", **points)
        is_won = self.sight.seat in (ended.winner, None)
        return self._add(
            regions.Outcome(key, headline, score, "won" if is_won else "lost", is_last)
        )

    def _scores(self) -> str:
        sight, view, ended = self.sight, self.view, self.ended
        if sight.legal_moves and view.phase == "play":
            may_pass = "pass" in sight.legal_moves
            self._add(regions.PassCoin("gw-turn", view.round, wording.stakes(sight), may_pass))
        else:
            self._add(regions.RoundCoin("gw-turn", view.round, ended.round if ended else None))
        tallies = [self._tally(it, "then", ended.scores) for it in self.owners] if ended else []
        tallies += [self._tally(it, "now", view.scores) for it in self.owners]
        return self._add(regions.Scores("gw-scores", tuple(tallies)))

    def _tally(self, owner: Owner, when: When, scores: Sequence[int]) -> str:
        seat = owner.seat
        is_ahead = scores[seat] > scores[1 - seat]
        self._add(regions.Total(f"gw-total-{when}-{seat}", scores[seat], is_ahead))
        crowns = self.view.crowns[seat]
        return self._add(regions.Tally(f"gw-tally-{when}-{seat}", owner, when, crowns))

    def _plate(self, owner: Owner) -> str:
        view, seat, emblem = self.view, owner.seat, owner.faction.emblem
        if leader := view.leaders[seat]:
            self._add(regions.CardFace(f"gw-leader-{seat}-face", held(leader, self.rules_version)))
            self._add(
                regions.Leader(
                    f"gw-leader-{seat}",
                    leader,
                    is_own=owner.is_viewer,
                    is_playable=owner.is_viewer and LEADER in self.offers,
                    is_used=view.leaders_used[seat],
                    is_marked=seat in self.new_leaders,
                )
            )
        if dead := view.graveyards[seat]:
            top = buried(dead[-1], self.rules_version)
            self._add(regions.CardFace(f"gw-grave-{seat}-face", top))
        self.regions += [
            regions.PlayerName(f"gw-name-{seat}", owner.who.name, seat in self.sight.must_act),
            regions.Subtitle(f"gw-subtitle-{seat}", owner.faction.name, self._has_passed(seat)),
            regions.Number(f"gw-held-{seat}-size", view.hand_sizes[seat]),
            regions.Deck(f"gw-deck-{seat}", emblem, view.deck_sizes[seat], owner.is_viewer),
            regions.GraveyardPile(f"gw-grave-{seat}", owner, len(dead), seat in self.new_spells),
        ]
        return self._add(regions.Plate(f"gw-plate-{seat}", owner, bool(leader)))

    def _graveyard(self, owner: Owner) -> str:
        seat, dead = owner.seat, self.view.graveyards[owner.seat]
        self._spread(f"dead-{seat}", dead[::-1])
        return self._add(regions.Graveyard(f"gw-graveyard-{seat}", owner, not dead))

    def _deck_list(self) -> str:
        """Without the cards put back in this mulligan, which cannot be drawn in it."""
        left = _sorted(self.view.drawable, self.cards)
        self._spread("undrawn", left)
        return self._add(regions.DeckList("gw-deck-list", not left))

    def _spread(self, key: str, pile: Sequence[str]) -> None:
        cards = []
        for card, copies in Counter(pile).items():
            shown = buried(card, self.rules_version)
            cards.append((self._add(regions.Card(f"{key}-{card}", shown)), copies))
        if cards:
            self._add(regions.PileCards(f"gw-{key}", tuple(cards)))

    def _hand(self) -> str:
        keys = []
        for card, copies in Counter(sorted_hand(self.view)).items():
            for copy in range(copies):
                # The id stays the same while other cards come and go.
                key = f"hand-{card}-{copy}"
                self._add(regions.CardFace(f"{key}-face", held(card, self.rules_version)))
                keys.append(self._add(regions.HandCard(key, card, f"play {card}" in self.offers)))
        return self._add(regions.Hand("gw-hand", tuple(keys)))

    def _picker(self) -> str:
        """The hand is left unsorted here, so that a new card takes the place of the one swapped."""
        view, legal_moves = self.view, self.sight.legal_moves
        swaps_left, may_move = view.mulligans[view.ally], bool(legal_moves)
        verb, cards = ("mulligan", view.hand) if swaps_left else ("choose", view.scouted)
        picks = []
        for number, card in enumerate(cards, 1):
            shown, is_allowed = held(card, self.rules_version), f"{verb} {card}" in legal_moves
            move = str(Mulligan(card, cards[:number].count(card)) if swaps_left else Choose(card))
            pick = regions.Pick(
                f"gw-pick-{number}", shown, verb, number, move, may_move, is_allowed
            )
            picks.append(self._add(pick))
        first, may_keep = wording.first_to_play(self.sight), "keep" in legal_moves
        return self._add(
            regions.Picker(f"gw-{verb}", swaps_left, first, tuple(picks), may_move, may_keep)
        )

    def _script_data(self) -> str:
        sight = self.sight
        # A page has already shown the moves before its viewer's own.
        own = 0 if sight.seat is None else sight.chairs[sight.seat].last_move
        cues = cues_of(sight.steps_after(max(sight.version - ANIMATED_MOVES, own - 1)))
        return self._add(
            regions.ScriptData("gw-data", packed(self.offers), wording.why_idle(sight), cues)
        )


def _round_just_ended(sight: Sight[View]) -> events.RoundEnded | None:
    """It is shown to a player until their next move, and to a spectator until play goes on."""
    if not sight.view.rounds:
        return None
    if sight.seat is not None:
        steps = sight.steps_after(sight.chairs[sight.seat].last_move - 1)
    else:
        steps = sight.steps if sight.view.phase == "mulligan" else sight.unseen_steps
    for step in reversed(steps):
        for event in reversed(step.events):
            if isinstance(event, events.RoundEnded):
                return event
        if step.seat == sight.seat:
            break
    return None

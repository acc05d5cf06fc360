"""The regions of Gwent's table. A field that holds an id says where another region stands.

What changes at each turn has a small region of its own, so that the cards are not sent again.
"""

from typing import Literal

import msgspec

from games.core.i18n import Text, _, nlazy
from games.gwent.card_text import weather_text
from games.gwent.cards import Faction, RowName, Weather
from games.gwent.state import Phase
from games.gwent.terms import ROW_NOUNS
from lobby.boards.gwent.cues import Cue
from lobby.boards.gwent.faces import ShownCard
from lobby.boards.gwent.offers import MoveForm, PackedOffers
from lobby.boards.regions import Region
from lobby.boards.sight import Avatar

MACROS = "games/gwent/regions.jinja"

When = Literal["now", "then"]
"""The table as it stands, or as the last round left it."""


class Owner(msgspec.Struct, frozen=True, cache_hash=True):
    """The player to whom a part of the table belongs."""

    seat: int
    side: Literal["ally", "enemy"]
    """As moves name it. The ally's half is nearer the viewer."""
    who: Avatar
    is_viewer: bool
    name: str
    faction: Faction

    def about(self, own: Text, other: Text, **blanks: object) -> str:
        """As `Names.about`."""
        return (own if self.is_viewer else other).format(name=self.name, **blanks)

    @property
    def graveyard(self) -> str:
        return self.about(_("Your graveyard"), _("{name}'s graveyard"))


class Layout(Region, frozen=True):
    phase: Phase
    rules_version: int
    parts: tuple[str, ...]
    macro = f"{MACROS}#layout"


class ScriptData(Region, frozen=True):
    offers: PackedOffers
    why_idle: str
    cues: tuple[Cue, ...]
    macro = f"{MACROS}#script_data"

    @property
    def json(self) -> str:
        return msgspec.json.encode([self.offers, self.why_idle, self.cues]).decode()


# The field


class Field(Region, frozen=True):
    when: When
    halves: tuple[str, ...]
    macro = f"{MACROS}#field"


class Half(Region, frozen=True):
    owner: Owner
    rows: tuple[str, ...]
    """From the top of the screen, so that the melee rows face each other."""
    has_passed: bool
    macro = f"{MACROS}#half"


class Row(Region, frozen=True):
    owner: Owner
    name: RowName
    weather: Weather | None
    macro = f"{MACROS}#row"

    @property
    def label(self) -> str:
        return self.owner.about(_("Your {row}"), _("{name}'s {row}"), row=ROW_NOUNS[self.name])

    @property
    def forecast(self) -> str:
        return f"{self.weather.name}. {weather_text(self.weather)}" if self.weather else ""


class RowUnits(Region, frozen=True):
    when: When
    row: RowName
    units: tuple[str, ...]
    macro = f"{MACROS}#row_units"


class Number(Region, frozen=True):
    """A row's total, or the size of a hand."""

    value: int
    macro = f"{MACROS}#number"


class Card(Region, frozen=True):
    """A card on a row or in a pile, which opens its enlargement."""

    shown: ShownCard
    is_marked: bool = False
    macro = f"{MACROS}#card"


# The scores


class Outcome(Region, frozen=True):
    headline: str
    score: str
    verdict: Literal["won", "lost", "tied"]
    """For the viewer. Whoever wins, a spectator sees a round won."""
    is_last: bool
    macro = f"{MACROS}#outcome"


class Scores(Region, frozen=True):
    tallies: tuple[str, ...]
    macro = f"{MACROS}#scores"


class Tally(Region, frozen=True):
    owner: Owner
    when: When
    crowns: int
    macro = f"{MACROS}#tally"


class Total(Region, frozen=True):
    score: int
    is_ahead: bool
    macro = f"{MACROS}#total"


class RoundCoin(Region, frozen=True):
    round: int
    ended_round: int | None
    macro = f"{MACROS}#round_coin"


class PassCoin(Region, frozen=True):
    """Takes the other coin's place on the viewer's turn, with the question before a pass."""

    round: int
    stakes: str
    is_allowed: bool
    macro = f"{MACROS}#pass_coin"


# A player's leader and piles


class Plate(Region, frozen=True):
    owner: Owner
    has_leader: bool
    macro = f"{MACROS}#plate"

    @property
    def label(self) -> str:
        return self.owner.about(_("Your leader and cards"), _("{name}'s leader and cards"))


class PlayerName(Region, frozen=True):
    name: str
    is_on_turn: bool
    macro = f"{MACROS}#player_name"


class Subtitle(Region, frozen=True):
    """Under a player's name: their faction, or that they have passed."""

    faction: str
    has_passed: bool
    macro = f"{MACROS}#subtitle"


class Leader(Region, frozen=True):
    card: str
    is_own: bool
    is_playable: bool
    is_used: bool
    is_marked: bool
    macro = f"{MACROS}#leader"


class Deck(Region, frozen=True):
    emblem: str
    size: int
    is_own: bool
    macro = f"{MACROS}#deck"


class DeckList(Region, frozen=True):
    """What is left in the viewer's own deck."""

    is_empty: bool
    macro = f"{MACROS}#deck_list"


class GraveyardPile(Region, frozen=True):
    owner: Owner
    size: int
    is_marked: bool
    macro = f"{MACROS}#graveyard_pile"

    @property
    def label(self) -> str:
        return self.owner.about(
            nlazy("Your graveyard, {count} card", "Your graveyard, {count} cards"),
            nlazy("{name}'s graveyard, {count} card", "{name}'s graveyard, {count} cards"),
            count=self.size,
        )


class Graveyard(Region, frozen=True):
    owner: Owner
    is_empty: bool
    macro = f"{MACROS}#graveyard"


class PileCards(Region, frozen=True):
    cards: tuple[tuple[str, int], ...]
    """Each different card of a graveyard or a deck, with its copies."""
    macro = f"{MACROS}#pile_cards"


# The viewer's cards


class Hand(Region, frozen=True):
    cards: tuple[str, ...]
    macro = f"{MACROS}#hand"


class HandCard(Region, frozen=True):
    card: str
    is_playable: bool
    macro = f"{MACROS}#hand_card"


class CardFace(Region, frozen=True):
    """The inside of a button that changes more often than its card does."""

    shown: ShownCard
    macro = f"{MACROS}#card_face"


class Picker(Region, frozen=True):
    """The mulligan or, with no swaps left, the choice among scouted cards."""

    swaps_left: int
    first_to_play: str
    picks: tuple[str, ...]
    may_move: bool
    may_keep: bool
    macro = f"{MACROS}#picker"


class Pick(Region, frozen=True):
    shown: ShownCard
    verb: str
    number: int
    move: str
    may_move: bool
    is_allowed: bool
    macro = f"{MACROS}#pick"


class MoveForms(Region, frozen=True):
    """For a page with no script."""

    forms: tuple[MoveForm, ...]
    fields: str
    macro = f"{MACROS}#move_forms"

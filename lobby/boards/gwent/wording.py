"""The table's sentences, and moves in a player's words."""

from games.core.game import View
from games.core.words import counted
from games.gwent.cards import RowName
from games.gwent.catalogue import card_set
from games.gwent.moves import (
    Choose,
    GraveyardTarget,
    Keep,
    Mulligan,
    Pass,
    Play,
    RowTarget,
    Target,
    UnitTarget,
    UseLeader,
)
from games.gwent.notation import parse_move
from games.gwent.targets import seat_of
from lobby.boards.sight import Sight


def prompt(sight: Sight) -> str:
    view, seat = sight.view, sight.view["seat"]
    if view["phase"] == "mulligan":
        return f"Swap up to {counted(view['mulligans'][seat], 'card')}, or keep your hand."
    if view["phase"] == "choice":
        return "Choose one of the scouted cards to keep."
    has_leader = view["leaders"][seat] and not view["leaders_used"][seat]
    action = "play a card" if view["hand"] or not has_leader else "use your leader"
    if not view["passed"][1 - seat]:
        return f"Your turn: {action}, or pass."
    lead = view["scores"][seat] - view["scores"][1 - seat]
    passed = f"{sight.names.subject(1 - seat)} has passed"
    if lead > 0:
        return f"{passed} and you lead by {lead}: pass, or play on."
    standing = f"you trail by {-lead}" if lead else "the scores are level"
    return f"{passed} and {standing}: {action}, or pass."


def waiting(sight: Sight, plain: str) -> str:
    """The site's `plain` sentence, with what is being waited for."""
    view = sight.view
    if view["phase"] == "mulligan":
        return f"{plain.removesuffix('.')} to finish the mulligan."
    if view["phase"] == "choice":
        return f"{plain.removesuffix('.')} to choose a scouted card."
    has_passed = sight.seat is not None and view["passed"][sight.seat]
    return f"You have passed. {plain}" if has_passed else plain


def describe_move(view: View, text: str) -> str:
    cards = card_set(view["rules_version"])
    match parse_move(text):
        case Mulligan(card):
            return f"Swap {cards[card].name}"
        case Keep():
            return "Keep your hand"
        case Choose(card):
            return f"Keep {cards[card].name}"
        case Pass():
            return "Pass"
        case UseLeader(target):
            return f"Call on {cards[view['leaders'][view['seat']]].name}{_aim(view, target)}"
        case Play(card, row, place, target):
            where = f" on {describe_place(view, row, place)}" if row and place else ""
            return f"{'Play' if row else 'Cast'} {cards[card].name}{where}{_aim(view, target)}"


def describe_place(view: View, row: RowName, place: int) -> str:
    """ "the melee row, between Pikeman and Drummer"."""
    names = _names_on(view, "ally", row)
    if not names:
        return f"the {row} row"
    if place == 1:
        return f"the {row} row, at the left end"
    if place > len(names):
        return f"the {row} row, at the right end"
    return f"the {row} row, between {names[place - 2]} and {names[place - 1]}"


def describe_target(view: View, target: Target) -> str:
    match target:
        case GraveyardTarget(card):
            return f"{card_set(view['rules_version'])[card].name} in your graveyard"
        case RowTarget(side, row):
            return f"{_whose(side)} {row} row"
        case UnitTarget(side, row, place):
            return f"{_whose(side)} {_names_on(view, side, row)[place - 1]} ({row} {place})"


def _aim(view: View, target: Target | None) -> str:
    return f", targeting {describe_target(view, target)}" if target else ""


def _whose(side: str) -> str:
    return "your" if side == "ally" else "the enemy"


def _names_on(view: View, side: str, row: RowName) -> list[str]:
    cards = card_set(view["rules_version"])
    return [cards[unit["card"]].name for unit in view["rows"][seat_of(side, view["seat"])][row]]

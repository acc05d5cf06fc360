"""The table's sentences, and moves in a player's words."""

from games.core.words import counted
from games.gwent.cards import RowName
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
from games.gwent.view import View
from lobby.boards.sight import Sight


def prompt(sight: Sight[View]) -> str:
    view, seat = sight.view, sight.view.ally
    if view.phase == "mulligan":
        return f"Swap up to {counted(view.mulligans[seat], 'card')}, or keep your hand."
    if view.phase == "choice":
        return "Choose one of the scouted cards to keep."
    has_leader = view.leader and not view.leaders_used[seat]
    action = "play a card" if view.hand or not has_leader else "use your leader"
    if not view.passed[view.enemy]:
        return f"Your turn: {action}, or pass."
    lead = view.lead
    passed = f"{sight.names.subject(view.enemy)} has passed"
    if lead > 0:
        return f"{passed} and you lead by {lead}: pass, or play on."
    standing = f"you trail by {-lead}" if lead else "the scores are level"
    return f"{passed} and {standing}: {action}, or pass."


def waiting(sight: Sight[View], plain: str) -> str:
    """The site's `plain` sentence, with what is being waited for."""
    view = sight.view
    if view.phase == "mulligan":
        return f"{plain.removesuffix('.')} to finish the mulligan."
    if view.phase == "choice":
        return f"{plain.removesuffix('.')} to choose a scouted card."
    has_passed = sight.seat is not None and view.passed[sight.seat]
    return f"You have passed. {plain}" if has_passed else plain


def why_idle(sight: Sight[View]) -> str:
    """Why the viewer can play no card now, or "" where nobody would try."""
    view = sight.view
    if sight.seat is None or not sight.must_act or (sight.legal_moves and view.phase == "play"):
        return ""
    if view.phase == "mulligan":
        return "The round begins when the mulligan is over."
    if view.passed[sight.seat]:
        return "You have passed, so you are out of this round."
    return "First choose a scouted card." if sight.legal_moves else "It is not your turn."


def stakes(sight: Sight[View]) -> str:
    """What passing now would mean."""
    view, lead = sight.view, sight.view.lead
    standing = f"You lead by {lead}" if lead > 0 else f"You trail by {-lead}"
    enemy = sight.avatars[view.enemy].name
    sequel = "the round would end" if view.passed[view.enemy] else f"{enemy} could play on"
    return f"{standing if lead else 'The scores are level'}, and {sequel}."


def first_to_play(sight: Sight[View]) -> str:
    view = sight.view
    verb = "start" if view.starter == sight.seat else "starts"
    return f"{sight.names.subject(view.starter)} {verb} round {view.round}"


def describe_move(view: View, text: str) -> str:
    cards = view.cards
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
            return f"Call on {cards[view.leader].name}{_aim(view, target)}"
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
            return f"{view.cards[card].name} in your graveyard"
        case RowTarget(side, row):
            return f"{_whose(side)} {row} row"
        case UnitTarget(side, row, place):
            return f"{_whose(side)} {_names_on(view, side, row)[place - 1]} ({row} {place})"


def _aim(view: View, target: Target | None) -> str:
    return f", targeting {describe_target(view, target)}" if target else ""


def _whose(side: str) -> str:
    return "your" if side == "ally" else "the enemy"


def _names_on(view: View, side: str, row: RowName) -> list[str]:
    return [view.cards[unit.card].name for unit in view.rows[seat_of(side, view.ally)][row]]

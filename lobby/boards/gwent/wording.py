"""The table's sentences, and moves in a player's words."""

from games.core.i18n import _, lazy, ngettext, pgettext
from games.core.words import listed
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
from games.gwent.terms import ROW_NOUNS, ROW_WORDS
from games.gwent.view import View
from lobby.boards.sight import Sight

# Each is a pair: for one who has a card, and for one who has only a leader left.
_ON_TURN = lazy("Your turn: play a card, or pass."), lazy("Your turn: use your leader, or pass.")
_TRAILING = (
    lazy("{name} has passed and you trail by {gap}: play a card, or pass."),
    lazy("{name} has passed and you trail by {gap}: use your leader, or pass."),
)
_LEVEL = (
    lazy("{name} has passed and the scores are level: play a card, or pass."),
    lazy("{name} has passed and the scores are level: use your leader, or pass."),
)
_LEADING = lazy("{name} has passed and you lead by {gap}: pass, or play on.")


def prompt(sight: Sight[View]) -> str:
    view, seat = sight.view, sight.view.ally
    if view.phase == "mulligan":
        return ngettext(
            "Swap up to {count} card, or keep your hand.",
            "Swap up to {count} cards, or keep your hand.",
            view.mulligans[seat],
        )
    if view.phase == "choice":
        return _("Choose one of the scouted cards to keep.")
    has_only_leader = bool(view.leader and not view.leaders_used[seat] and not view.hand)
    if not view.passed[view.enemy]:
        return str(_ON_TURN[has_only_leader])
    sentence = _LEADING if view.lead > 0 else (_TRAILING if view.lead else _LEVEL)[has_only_leader]
    return sentence.format(name=sight.names.seats[view.enemy], gap=abs(view.lead))


def waiting(sight: Sight[View], plain: str) -> str:
    """The site's `plain` sentence, or one that says what is being waited for."""
    view = sight.view
    if sight.seat in sight.must_act:
        return plain
    names = listed(sight.names.seats[seat] for seat in sight.must_act)
    if view.phase == "mulligan":
        return _("Waiting for {names} to finish the mulligan.", names=names)
    if view.phase == "choice":
        return _("Waiting for {name} to choose a scouted card.", name=names)
    has_passed = sight.seat is not None and view.passed[sight.seat]
    return " ".join([_("You have passed."), plain]) if has_passed else plain


def why_idle(sight: Sight[View]) -> str:
    """Why the viewer can play no card now, or "" where nobody would try."""
    view = sight.view
    if sight.seat is None or not sight.must_act or (sight.legal_moves and view.phase == "play"):
        return ""
    if view.phase == "mulligan":
        return _("The round begins when the mulligan is over.")
    if view.passed[sight.seat]:
        return _("You have passed, so you are out of this round.")
    return _("First choose a scouted card.") if sight.legal_moves else _("It is not your turn.")


def stakes(sight: Sight[View]) -> str:
    """What passing now would mean."""
    view, lead = sight.view, sight.view.lead
    if lead > 0:
        ends, goes_on = (
            _("You lead by {gap}, and the round would end."),
            _("You lead by {gap}, and {name} could play on."),
        )
    elif lead < 0:
        ends, goes_on = (
            _("You trail by {gap}, and the round would end."),
            _("You trail by {gap}, and {name} could play on."),
        )
    else:
        ends, goes_on = (
            _("The scores are level, and the round would end."),
            _("The scores are level, and {name} could play on."),
        )
    sentence = ends if view.passed[view.enemy] else goes_on
    return sentence.format(gap=abs(lead), name=sight.avatars[view.enemy].name)


def first_to_play(sight: Sight[View]) -> str:
    view = sight.view
    return sight.names.about(
        view.starter,
        _("You start round {round}"),
        _("{name} starts round {round}"),
        round=view.round,
    )


def describe_move(view: View, text: str) -> str:
    cards = view.cards
    match parse_move(text):
        case Mulligan(card):
            return _("Swap {card}", card=cards[card].name)
        case Keep():
            return _("Keep your hand")
        case Choose(card):
            return _("Keep {card}", card=cards[card].name)
        case Pass():
            return pgettext("gwent", "Pass")
        case UseLeader(target):
            card, row, place = view.leader, None, None
            plain, aimed = _("Call on {card}"), _("Call on {card}, targeting {target}")
        case Play(card, row, place, target) if row:
            plain = _("Play {card} on {place}")
            aimed = _("Play {card} on {place}, targeting {target}")
        case Play(card, row, place, target):
            plain, aimed = _("Cast {card}"), _("Cast {card}, targeting {target}")
    return (aimed if target else plain).format(
        card=cards[card].name,
        place=row and place and describe_place(view, row, place),
        target=target and describe_target(view, target),
    )


def describe_place(view: View, row: RowName, place: int) -> str:
    """ "the melee row, between Pikeman and Drummer"."""
    names, noun = _names_on(view, "ally", row), ROW_NOUNS[row]
    if not names:
        return _("the {row}", row=noun)
    if place == 1:
        return _("the {row}, at the left end", row=noun)
    if place > len(names):
        return _("the {row}, at the right end", row=noun)
    left, right = names[place - 2 : place]
    return _("the {row}, between {left} and {right}", row=noun, left=left, right=right)


def describe_target(view: View, target: Target) -> str:
    match target:
        case GraveyardTarget(card):
            return _("{card} in your graveyard", card=view.cards[card].name)
        case RowTarget(side, row):
            whose = _("your {row}") if side == "ally" else _("the enemy {row}")
            return whose.format(row=ROW_NOUNS[row])
        case UnitTarget(side, row, place):
            own, other = _("your {card} ({row} {place})"), _("the enemy {card} ({row} {place})")
            name = _names_on(view, side, row)[place - 1]
            whose = own if side == "ally" else other
            return whose.format(card=name, row=ROW_WORDS[row], place=place)


def _names_on(view: View, side: str, row: RowName) -> list[str]:
    return [view.cards[unit.card].name for unit in view.rows[seat_of(side, view.ally)][row]]

"""Which moves may be made, and why the others may not."""

from games.core.i18n import _, lazy, ngettext
from games.gwent.cards import ROWS, Ability, Card, RowName
from games.gwent.moves import (
    Choose,
    Keep,
    Move,
    Mulligan,
    Pass,
    Play,
    Target,
    UnitTarget,
    UseLeader,
    target_suffix,
)
from games.gwent.notation import as_typed
from games.gwent.state import ROW_LIMIT, Side, State
from games.gwent.targets import Source, choices, seat_of, why_untouched
from games.gwent.terms import ROW_NOUNS

_MUST_TARGET = {
    ("unit", "ally"): lazy("{card} must target an allied unit, such as “{example}”."),
    ("unit", "enemy"): lazy("{card} must target an enemy unit, such as “{example}”."),
    ("unit", "any"): lazy("{card} must target a unit, such as “{example}”."),
    ("row", "ally"): lazy("{card} must target an allied row, such as “{example}”."),
    ("row", "enemy"): lazy("{card} must target an enemy row, such as “{example}”."),
    ("row", "any"): lazy("{card} must target a row, such as “{example}”."),
    ("graveyard", "ally"): lazy(
        "{card} must target a unit in your graveyard that it can revive, such as “{example}”."
    ),
}


def waiting_for(state: State) -> list[int]:
    return [seat for seat, side in enumerate(state.sides) if side.mulligans] or [state.turn]


def places(side: Side, row: RowName) -> range:
    """The places that a new unit can take on a row."""
    return range(1, len(side.rows[row]) + 2) if side.has_room(row) else range(0)


def asking(
    state: State, seat: int, card: Card, row: RowName | None = None, place: int | None = None
) -> Ability | None:
    """The ability that a target is chosen for, if the card is played at this place."""
    stand = Source(seat, card.id, row, (place or 1) - 1).stand(state)
    return next((ability for ability in card.triggered("deploy", stand) if ability.asks_for), None)


def legal_moves(state: State, seat: int) -> list[str]:
    side = state.sides[seat]
    if side.mulligans:
        return [*(str(Mulligan(card)) for card in sorted(set(side.hand))), str(Keep())]
    if side.offered:
        return [str(Choose(card)) for card in sorted(set(side.offered))]

    # There can be a thousand moves, so each list of targets is put into words only once.
    suffixes: dict[Ability | None, list[str]] = {None: [""]}

    def aimed(move: Move, ability: Ability | None) -> list[str]:
        if ability and ability not in suffixes:
            suffixes[ability] = [target_suffix(t) for t in choices(state, seat, ability)] or [""]
        stem = str(move)
        return [stem + suffix for suffix in suffixes[ability]]

    cards = state.cards
    spots = [(row, place) for row in ROWS for place in places(side, row)]
    moves = []
    for card in (cards[card_id] for card_id in sorted(set(side.hand))):
        may_ask = any(ability.asks_for for ability in card.abilities)
        for row, place in spots if card.is_unit else [(None, None)]:
            ability = asking(state, seat, card, row, place) if may_ask else None
            moves += aimed(Play(card.id, row, place), ability)
    if side.leader and side.can_use_leader:
        moves += aimed(UseLeader(), asking(state, seat, cards[side.leader]))
    return [*moves, str(Pass())]


def refusal(state: State, seat: int, move: Move) -> str | None:
    side = state.sides[seat]
    if side.mulligans and not isinstance(move, Mulligan | Keep):
        return _("First finish your mulligan: swap a card, or keep your hand.")
    if side.offered and not isinstance(move, Choose):
        return _("First choose one of the cards that you scouted.")
    match move:
        case Mulligan() | Keep() if not side.mulligans:
            return _("The mulligan is over. Play a card, use your leader or pass.")
        case Mulligan(card) | Play(card) if card not in side.hand:
            return _("{card} is not in your hand.", card=_called(state, card))
        case Mulligan(card, copy) if not 1 <= copy <= side.hand.count(card):
            return _(
                "Your hand has no copy {copy} of {card}.", copy=copy, card=_called(state, card)
            )
        case Choose() if not side.offered:
            return _("There are no cards to choose from now.")
        case Choose(card) if card not in side.offered:
            return _("{card} is not one of the cards that you scouted.", card=_called(state, card))
        case Play(card, row, place, target):
            played = state.cards[card]
            return _place_refusal(side, played, row, place) or _target_refusal(
                state, seat, played, asking(state, seat, played, row, place), target
            )
        case UseLeader(target):
            if side.leader is None:
                return _("You have no leader.")
            if not side.can_use_leader:
                return _("You have already used your leader in this match.")
            leader = state.cards[side.leader]
            return _target_refusal(state, seat, leader, asking(state, seat, leader), target)
    return None


def _place_refusal(side: Side, card: Card, row: RowName | None, place: int | None) -> str | None:
    if not card.is_unit:
        return _("{card} is a spell, and takes no row or place.", card=card.name) if row else None
    if row is None or place is None:
        return _("{card} needs a row and a place, such as “melee 1”.", card=card.name)
    free = places(side, row)
    if not free:
        return _("Your {row} is full: it holds {most} units.", row=ROW_NOUNS[row], most=ROW_LIMIT)
    if place not in free:
        return ngettext(
            "Your {row} has only place {count}.",
            "Your {row} has places 1 to {count}.",
            len(free),
            row=ROW_NOUNS[row],
        )
    return None


def _target_refusal(
    state: State, seat: int, card: Card, ability: Ability | None, target: Target | None
) -> str | None:
    if ability is None:
        return _("{card} takes no target here.", card=card.name) if target else None
    allowed = choices(state, seat, ability)
    if target in allowed or (target is None and not allowed):
        return None
    is_right_side = isinstance(target, UnitTarget) and ability.side in (target.side, "any")
    if isinstance(target, UnitTarget) and is_right_side and ability.asks_for == "unit":
        units = state.sides[seat_of(target.side, seat)].rows[target.row]
        if not 1 <= target.place <= len(units):
            return ngettext(
                "There is no unit at that place: the row has {count} unit.",
                "There is no unit at that place: the row has {count} units.",
                len(units),
            )
        why = why_untouched(ability, units[target.place - 1])
        return str(why) if why else None
    if not allowed:
        return _("{card} has nothing to target now, so leave the target out.", card=card.name)
    wanted = _MUST_TARGET[ability.asks_for or "", ability.side]
    return wanted.format(card=card.name, example=as_typed(allowed[0]))


def _called(state: State, card_id: str) -> str:
    card = state.cards.get(card_id)
    return card.name if card else _("“{text}”", text=card_id[:40])

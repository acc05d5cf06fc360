"""Gwent at a terminal: the field, and a menu that asks for the card, its place and its target."""

from collections.abc import Sequence
from typing import Any

from games.core.display import Answer, Display, Question, numbered, paint
from games.core.events import Names
from games.core.i18n import _, lazy, ngettext, pgettext, plazy
from games.core.vocabulary import Vocabulary
from games.gwent.card_text import card_keywords, card_text, weather_text
from games.gwent.cards import ROWS, Card, RowName, Weather
from games.gwent.catalogue import CardSet
from games.gwent.deck_lines import key
from games.gwent.moves import GraveyardTarget, Play, Target, UnitTarget, UseLeader
from games.gwent.notation import parse_move
from games.gwent.terms import KIND_WORDS, ROW_NOUNS, ROW_WORDS, alphabetical
from games.gwent.view import UnitView, View

# No hand is so large, so these two never move, and a slip of the finger does not pass.
LEADER_NUMBER, PASS_NUMBER = 20, 30

_TOPICS = Vocabulary([plazy("typed in gwent", "deck"), plazy("typed in gwent", "graveyard")])


class GwentDisplay(Display[View]):
    guide = lazy("""\
Have the greater strength when both have passed, in two rounds of three.
Type a number from the menu, or the move:
  play NAME melee 2                     a unit, with its row and place from the left
  play NAME target enemy ranged 1       a spell, with its target
  leader, pass, mulligan NAME, keep, choose NAME
  ? NAME                                a card's or a weather's text, with its keywords
  ? graveyard, ? deck                   what lies there""")

    def header(self, view: View, names: Names) -> list[str]:
        near, far = view.ally, view.enemy
        title = pgettext("gwent", "Round {round}", round=view.round)
        return [
            _side(view, far, names),
            *(_row(view, far, row) for row in reversed(ROWS)),
            paint(f"  {'-' * 24} {title} {'-' * 24}", "dim"),
            *(_row(view, near, row) for row in ROWS),
            _side(view, near, names),
        ]

    def hand(self, view: View, legal_moves: Sequence[str]) -> list[str]:
        """At any other time the menu is the hand."""
        if view.phase != "choice":
            return []
        return [_("Hand: {cards}", cards=_named(view.hand, view.cards))]

    def menu(self, view: View, legal_moves: Sequence[str], names: Names) -> Question:
        cards = view.cards
        if view.phase == "choice":
            answers = numbered(Answer(_face(it, cards), f"choose {it}") for it in view.scouted)
            return Question(_("Which of these do you take?"), answers)
        if view.phase == "mulligan":
            swaps = numbered(Answer(_face(it, cards), f"mulligan {it}") for it in view.hand)
            asked = ngettext(
                "You may swap up to {count} card. Which?",
                "You may swap up to {count} cards. Which?",
                view.mulligans[view.ally],
            )
            keep = {0: Answer(_("Keep this hand"), "keep")}
            return Question(asked, swaps | keep)

        moves = [parse_move(text) for text in legal_moves]
        plays = [move for move in moves if isinstance(move, Play)]
        answers = numbered(
            Answer(_face(card, cards), _ask_place(view, card, plays)) for card in view.hand
        )
        if uses := [move for move in moves if isinstance(move, UseLeader)]:
            leader = _face(view.leader, cards)
            answers[LEADER_NUMBER] = Answer(leader, _ask_target(view, uses))
        answers[PASS_NUMBER] = Answer(_("Pass for the rest of this round"), "pass")
        return Question(_("Your hand:"), answers)

    def explain(self, view: View, topic: str) -> list[str]:
        cards, near = view.cards, view.ally
        if _TOPICS.to_english(topic) == "deck":
            deck = sorted(view.deck, key=lambda card: alphabetical(cards[card].name))
            return [_("Your deck, in no order: {cards}", cards=_named(deck, cards))]
        if _TOPICS.to_english(topic) == "graveyard":
            own, other = (_named(view.graveyards[seat], cards) for seat in (near, 1 - near))
            return [_("Your graveyard: {cards}", cards=own), _("The enemy's: {cards}", cards=other)]
        lines = [
            f"{paint(weather.name, 'bold')}  {weather_text(weather)}"
            for weather in cards.weather.values()
            if _is_about(topic, weather)
        ]
        found = [c for c in cards.cards.values() if _is_about(topic, c)]
        lines += [_face(card.id, cards) for card in found]
        keywords = card_keywords(found[0], cards) if len(found) == 1 else []
        return lines + [f"  {it.name}: {it.explanation}" for it in keywords]

    def setup(self, text: str) -> Any:
        return {"deck": text}


def _is_about(topic: str, named: Card | Weather) -> bool:
    typed = key(topic)
    return bool(typed) and any(typed in key(name) for name in (named.name, named.english_name))


def _named(card_ids: Sequence[str], cards: CardSet) -> str:
    return ", ".join(cards[card].name for card in card_ids) or pgettext("a pile of cards", "empty")


def _face(card_id: str, cards: CardSet) -> str:
    card = cards[card_id]
    word = KIND_WORDS[card.kind]
    kind = {"unit": card.strength, "hero": f"{card.strength}, {word}"}.get(card.kind, word)
    name = paint(card.name, "bold yellow" if card.kind in ("hero", "leader") else "bold")
    return f"{name} {paint(f'({kind})', 'cyan')} {card_text(card, cards)}".rstrip()


def _side(view: View, seat: int, names: Names) -> str:
    facts = [
        _("strength {strength}", strength=paint(view.scores[seat], "bold")),
        ngettext("{count} crown", "{count} crowns", view.crowns[seat]),
        ngettext("{count} card", "{count} cards", view.hand_sizes[seat]),
    ]
    if leader := view.leaders[seat]:
        led = _("led by {leader} (used)") if view.leaders_used[seat] else _("led by {leader}")
        facts.append(led.format(leader=view.cards[leader].name))
    if view.passed[seat]:
        facts.append(paint(_("PASSED"), "bold red"))
    return f"{paint(names.label(seat), 'bold')}: {', '.join(facts)}"


def _row(view: View, seat: int, row: RowName) -> str:
    cards, weather = view.cards, view.weather[seat][row]
    units = [
        f"{paint(f'{place}:', 'dim')}{_unit(unit, cards)}"
        for place, unit in enumerate(view.rows[seat][row], 1)
    ]
    sky = [paint(f"~{cards.weather[weather].name}~", "bright_blue")] if weather else []
    width = max(len(str(word)) for word in ROW_WORDS.values())
    return f"  {ROW_WORDS[row]!s:{width}} {view.row_scores[seat][row]:3} | {'  '.join(sky + units)}"


def _unit(unit: UnitView, cards: CardSet) -> str:
    now, base = unit.strength, unit.base
    statuses = {
        str(KIND_WORDS["hero"]): unit.hero,
        pgettext("gwent", "shield"): unit.shield,
        pgettext("gwent", "locked"): unit.locked,
    }
    marks = [str(now), *(status for status, is_on in statuses.items() if is_on)]
    colour = "cyan" if now == base else "green" if now > base else "red"
    return f"{cards[unit.card].name} " + paint(f"({', '.join(marks)})", colour)


def _ask_place(view: View, card: str, plays: Sequence[Play]) -> str | Question:
    spots: dict[tuple[RowName | None, int | None], list[Play]] = {}
    for play in plays:
        if play.card == card:
            spots.setdefault((play.row, play.place), []).append(play)
    if not spots:
        return str(Play(card, "melee", 1))  # So that the rules say why not.
    answers = []
    for (row, place), there in spots.items():
        if row is None or place is None:
            return _ask_target(view, there)
        units = view.rows[view.ally][row]
        if place <= len(units):
            right = view.cards[units[place - 1].card].name
            where = _("{row}, left of {card}", row=ROW_WORDS[row], card=right)
        else:
            where = (_("{row}, at the right end") if units else "{row}").format(row=ROW_WORDS[row])
        answers.append(Answer(where, _ask_target(view, there)))
    return Question(_("Where does {card} go?", card=view.cards[card].name), numbered(answers))


def _ask_target(view: View, moves: Sequence[Play | UseLeader]) -> str | Question:
    answers = [Answer(_target(view, move.target), str(move)) for move in moves if move.target]
    if answers:
        return Question(_("Which target?"), numbered(answers))
    [move] = moves
    card = view.cards[move.card if isinstance(move, Play) else view.leader]
    if card.is_unit or not any(ability.asks_for for ability in card.abilities):
        return str(move)
    return Question(
        _("{card} has no target now.", card=card.name), {1: Answer(_("Use it anyway"), str(move))}
    )


def _target(view: View, target: Target) -> str:
    if isinstance(target, GraveyardTarget):
        return _face(target.card, view.cards)
    whose = (
        pgettext("gwent", "ally {row}")
        if target.side == "ally"
        else pgettext("gwent", "enemy {row}")
    )
    if not isinstance(target, UnitTarget):
        return whose.format(row=ROW_NOUNS[target.row])
    seat = view.ally if target.side == "ally" else view.enemy
    unit = view.rows[seat][target.row][target.place - 1]
    return f"{whose.format(row=ROW_WORDS[target.row])}: {_unit(unit, view.cards)}"


DISPLAY = GwentDisplay()

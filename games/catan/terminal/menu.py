"""The numbered menu, which asks for what each command needs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from games.catan import GAME
from games.catan.attempts import best_attempts
from games.catan.goods import NAMES
from games.catan.notation import parse_resource
from games.catan.view import AnswerView, OfferView, View
from games.catan.words import (
    CARD_TITLES,
    RESOURCE_TITLES,
    amount,
    field_name,
    side_in_words,
)
from games.core.display import Answer, Question, numbered
from games.core.errors import IllegalMove
from games.core.events import Names
from games.core.i18n import _, pgettext

MOST_LISTED = 12
"""A longer list of corners would push the island off the screen."""


@dataclass(frozen=True)
class Menu:
    view: View
    legal_moves: Sequence[str]
    names: Names

    def question(self) -> Question:
        match self.view.phase:
            case "setup_settlement":
                return self._build("settlement")
            case "setup_road" | "free_roads":
                return self._build("road")
            case "discard":
                assert self.view.seat is not None
                owed = self.view.discards_owed[self.view.seat]
                text = _("Discard {owed}: one at a time, or like 2 ore 1 wool.", owed=owed)
                return self._ask(text, "discard", _resources)
            case "robber":
                return self._robber()
            case "offer":
                offer = self.view.offer
                assert offer is not None
                return self._deals(offer) if offer.seat == self.view.seat else self._replies(offer)
        return self._commands()

    def complete(self, line: str) -> str | Question:
        """Asks for the rest of a bare command. If none is possible, the rules are to say why."""
        view = self.view
        assert view.seat is not None
        match _in_english(line).lower().split():
            case ["build", "road" | "settlement" | "city" as piece]:
                if self._after(f"build {piece}"):
                    return self._build(piece)
                return best_attempts(view, view.seat)[piece]
            case ["bank"] | ["trade", "with", "bank"]:
                if self._after("bank"):
                    return self._bank()
                *others, give = sorted(NAMES, key=lambda it: view.hand[it] - view.rates[it])
                return f"bank {give} for {others[0]}"
        return line

    def _commands(self) -> Question:
        """Each keeps its number, so that habit never picks the wrong one."""
        commands: list[tuple[str, str, str | Question]] = [
            ("roll", _("Roll the dice"), "roll"),
            ("build road", _("Build a road"), self._build("road")),
            ("build settlement", _("Build a settlement"), self._build("settlement")),
            ("build city", _("Build a city"), self._build("city")),
            ("buy card", _("Buy a development card"), "buy card"),
            ("play", _("Play a development card"), self._cards()),
            ("bank", _("Trade with the bank"), self._bank()),
            ("offer", _("Offer a trade"), _terms("offer")),
            ("end", _("End your turn"), "end"),
        ]
        view = self.view
        may_offer = view.phase == "main" and view.offers_left and any(view.hand.values())
        answers = {
            number: Answer(label, then)
            for number, (verb, label, then) in enumerate(commands, 1)
            if (may_offer if verb == "offer" else self._after(verb))
        }
        return Question("", answers)

    def _build(self, piece: str) -> Question:
        verb = f"build {piece}"
        if piece == "road":
            return self._ask(_("Between which corners does the road go?"), verb)
        if piece == "city":
            text = _("At which corner does the city go?")
        else:
            text = _("At which corner does the settlement go?")
        corners = self._after(verb)
        if len(corners) > MOST_LISTED:
            hint = _("Give x,y, such as {corner}.", corner=corners[0])
            return Question(f"{text} {hint}", read=_completing(verb))
        return self._ask(text, verb, self._corner)

    def _bank(self) -> Question:
        held = dict.fromkeys(rest.split()[0] for rest in self._after("bank"))
        rates = self.view.rates
        answers = [
            Answer(
                str(amount(give, rates[give])),
                self._ask(_("For one of what?"), f"bank {give} for", _resources),
            )
            for give in held
        ]
        return _by_label(_("What do you give the bank?"), answers, held)

    def _cards(self) -> Question:
        answers = []
        for card in dict.fromkeys(rest.split()[0] for rest in self._after("play")):
            move = f"play {card}"
            choice = self._ask(_("What do you take?"), move, _resources)
            then = move if move in self.legal_moves else choice
            answers.append(Answer(str(CARD_TITLES[card]), then))  # type: ignore[index]
        return _by_label(_("Which card?"), answers, [answer.label for answer in answers])

    def _robber(self) -> Question:
        fields = list(dict.fromkeys(rest.split()[0] for rest in self._after("robber")))
        answers = []
        for field in fields:
            victims = [int(seat) for seat in self._after(f"robber {field} steal")]
            thefts = [
                Answer(self.names.label(seat), f"robber {field} steal {seat}") for seat in victims
            ]
            then: str | Question = thefts[0].then if thefts else f"robber {field}"
            if len(thefts) > 1:
                then = _by_label(_("From whom do you steal?"), thefts, [it.label for it in thefts])
            whose = f": {', '.join(theft.label for theft in thefts)}" if thefts else ""
            answers.append(
                Answer(
                    f"{field} {self._field(self.view.board.island.field_at[field])}{whose}", then
                )
            )
        text = _("To which field does the robber go? Give x,y or a number.")
        return _by_label(text, answers, fields, _completing("robber"))

    def _replies(self, offer: OfferView) -> Question:
        number = offer.number
        answers = {
            1: Answer(pgettext("catan", "Accept"), f"accept {number}"),
            2: Answer(pgettext("catan", "Decline"), f"decline {number}"),
            3: Answer(pgettext("catan", "Counter"), _terms(f"counter {number}")),
        }
        if f"accept {number}" not in self.legal_moves:
            del answers[1]
        for key, rest in enumerate(self._after(f"counter {number}"), 4):
            move = f"counter {number} {rest}"
            answers[key] = Answer(GAME.as_typed(move), move)
        text = _("{name} offers {give} for your {take}.")
        if not offer.take:
            text = _("{name} offers {give} for any card of yours.")
        text = text.format(name=self.names.seats[offer.seat], **_deal(offer))
        short = {"accept": f"accept {number}", "decline": f"decline {number}"}
        return Question(
            text, answers, lambda line: short.get(_in_english(line).strip().lower(), line)
        )

    def _deals(self, offer: OfferView) -> Question:
        answers = []
        for seat, reply in enumerate(offer.answers):
            if (move := str(offer.confirmation(seat))) not in self.legal_moves:
                continue
            name = self.names.seats[seat]
            if reply and reply.reply == "counter":
                label = _(
                    "Trade with {name}, who gives {give} for your {take}", name=name, **_deal(reply)
                )
            else:
                label = _("Trade with {name}", name=name)
            answers.append(Answer(label, move))
        text = _("With whom do you trade?") if answers else _("Nobody will trade.")
        return Question(text, numbered([*answers, Answer(_("Withdraw the offer"), "withdraw")]))

    def _ask(self, text: str, verb: str, label: Callable[[str], str] = str) -> Question:
        answers = (Answer(label(rest), f"{verb} {rest}") for rest in self._after(verb))
        return Question(text, numbered(answers), _completing(verb))

    def _after(self, verb: str) -> list[str]:
        """The rest of each legal move that begins so."""
        return [m[len(verb) + 1 :] for m in self.legal_moves if f"{m} ".startswith(f"{verb} ")]

    def _corner(self, at: str) -> str:
        island = self.view.board.island
        fields = island.corner_fields[island.corner_at[at]]
        return f"{at} ({', '.join(map(self._field, fields))})"

    def _field(self, field: int) -> str:
        seen = self.view.fields[field]
        return field_name(seen.resource, seen.number)


def _in_english(line: str) -> str:
    return GAME.vocabulary.to_english(line)


def _resources(names: str) -> str:
    return " ".join(str(RESOURCE_TITLES[name]) for name in names.split())


def _completing(verb: str) -> Callable[[str], str]:
    """Reads coordinates or resources as the rest of this move, and anything else as a whole one."""

    def read(line: str) -> str:
        first = next(iter(line.split()), "")
        return f"{verb} {line}" if first[:1].isdecimal() or _names_cards(first) else line

    return read


def _names_cards(word: str) -> bool:
    if _in_english(word).lower() == "any":
        return True
    try:
        parse_resource(_in_english(word))
    except IllegalMove:
        return False
    return True


def _by_label(
    text: str, answers: list[Answer], keys: Iterable[str], otherwise: Callable[[str], str] = str
) -> Question:
    """Each answer can be given by its key as well as by its number."""
    named = {_squeezed(key): answer.then for key, answer in zip(keys, answers, strict=True)}

    def read(line: str) -> str | Question:
        found = named.get(_squeezed(line)) or named.get(_squeezed(_in_english(line)))
        return found or otherwise(line)

    return Question(text, numbered(answers), read)


def _squeezed(text: str) -> str:
    return "".join(text.lower().split())


def _terms(verb: str) -> Question:
    def ask_price(give: str) -> str | Question:
        line = _completing(verb)(give)
        if " for " in _in_english(give).lower() or line == give:
            return line
        text = _("What do you want for it?")
        if verb == "offer":
            text += " " + _("Write it like 1 ore, or any. Add to 2 to ask seat 2 alone.")
        return Question(text, read=lambda take: f"{verb} {give} for {take}")

    return Question(_("What do you give? Write it like 2 wool 1 ore."), read=ask_price)


def _deal(terms: OfferView | AnswerView) -> dict[str, str]:
    return {"give": side_in_words(terms.give.items()), "take": side_in_words(terms.take.items())}

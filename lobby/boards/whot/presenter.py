"""How Whot is shown."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.core.events import Event
from games.core.i18n import _, cache_by_language, lazy, pgettext, plazy
from games.core.shedding.events import Skipped
from games.core.words import listed
from games.whot import GAME
from games.whot.cards import NUMBERS, WHOT, Card, Shape
from games.whot.events import Called, Dealt, Drew, Ended, Laid
from games.whot.legality import demand
from games.whot.moves import BY_TEXT, MARKET, Play
from games.whot.state import Call, HouseRules
from games.whot.view import View
from lobby.boards.regions import Region
from lobby.boards.shedding import Deed, Deeds, Face, Held, SheddingPresenter, Sign, StockOffer
from lobby.boards.sight import Sight
from lobby.boards.whot import counting, doubles

_COUNTS = {
    2: plazy("cards to pick", "two"),
    3: plazy("cards to pick", "three"),
    4: plazy("cards to pick", "four"),
    6: plazy("cards to pick", "six"),
    8: plazy("cards to pick", "eight"),
    9: plazy("cards to pick", "nine"),
}
_EXAMPLE_SHAPES = (Shape.CIRCLE, Shape.TRIANGLE, Shape.CROSS, Shape.STAR, Shape.SQUARE)


@cache_by_language
def _faces() -> dict[str, Face]:
    return {
        card: Face(card.replace(" ", "-"), card.label.capitalize(), card.shape) for card in Card
    }


@cache_by_language
def _shapes() -> dict[str, str]:
    return {shape: shape.words.capitalize() for shape in Shape}


class WhotPresenter(SheddingPresenter[View]):
    game = GAME
    stylesheets = (*SheddingPresenter.stylesheets, "games/whot/sheets.css")
    minutes = 5
    command_example = plazy("a typed move", "circle 5")
    question = lazy("Ask for a shape")
    in_stock = plazy("after a number of cards", "in the market")

    @property
    def faces(self) -> dict[str, Face]:
        return _faces()

    @property
    def suits(self) -> dict[str, str]:
        return _shapes()

    def hand(self, sight: Sight[View], deeds: Deeds = ()) -> list[Held]:
        hand, house = super().hand(sight, deeds), sight.view.house
        if not (house.doubles or house.has_moved_calls):
            return hand
        firsts = doubles.doubles_of(sight)
        for index, held in enumerate(hand):
            card, face = Card(held.move.removeprefix("play ")), held.face
            if call := _mark(card, house):
                face = replace(face, name=f"{face.name}, {call.words}")
            hand[index] = replace(held, face=face, has_partner=card in firsts)
        return hand

    def sheets(self, sight: Sight[View]) -> Iterator[Region]:
        if sight.view.house.doubles:
            form = "announced" if self.may_announce(sight) else "moves"
            yield from doubles.pickers(sight, self.faces, form)
        if count := sight.view.count:
            yield counting.count_sheet(sight, count, self.faces)

    def prompt(self, sight: Sight[View]) -> str:
        view, can_play = sight.view, len(sight.legal_moves) > 1
        if view.pick and can_play:
            prompt = _("Pick {count}, or defend with {wanted}.")
        elif view.pick:
            prompt = _("Pick {count} from the market.")
        elif not can_play:
            prompt = _("You need {wanted}. Go to market.")
        elif self.may_announce(sight):
            prompt = _("Call “Last card!”, then play {wanted}.")
        else:
            prompt = (
                _("Hold on! Play {wanted}.") if view.hold_on else _("Your turn. Play {wanted}.")
            )
        return prompt.format(
            count=_owed(view), wanted=listed(demand(view).in_words(view.house), "or")
        )

    def waiting(self, sight: Sight[View]) -> str:
        view = sight.view
        if view.pick and demand(view).in_words(view.house):
            own = _("Waiting for you to pick {count} or defend.")
            other = _("Waiting for {name} to pick {count} or defend.")
        elif view.pick:
            own = _("Waiting for you to pick {count}.")
            other = _("Waiting for {name} to pick {count}.")
        elif view.request:
            own = _("Waiting for you to play {shape}.")
            other = _("Waiting for {name} to play {shape}.")
        else:
            return super().waiting(sight)
        shape = view.request and view.request.one
        return sight.names.about(sight.must_act[0], own, other, count=_owed(view), shape=shape)

    def stock(self, sight: Sight[View]) -> StockOffer:
        is_owing = sight.view.pick and sight.legal_moves
        action = _("Pick {count}", count=_owed(sight.view)) if is_owing else _("Go to market")
        return StockOffer(pgettext("whot", "Market"), MARKET.text, action)

    def signs(self, view: View) -> list[Sign]:
        if view.pick:
            return [Sign(_("{count} to pick", count=view.pick), is_threat=True)]
        if shape := view.request:
            return [Sign(self.suits[shape], shape), Sign(pgettext("under a shape", "asked for"))]
        rounds = [Sign(_("Round {round}", round=view.round))] if view.round else []
        return [Sign(_("Call card")), *rounds]

    def deed(self, event: Event) -> Deed | None:
        match event:
            case Laid(seat, second=Card() as second):
                note = pgettext("note", "Double {number}", number=second.number)
                return Deed(seat, note, second.shape, lays=True)
            case Laid(seat, card):
                played = card.number if card.shape else self.faces[card].name
                return Deed(
                    seat, pgettext("note", "Played {card}", card=played), card.shape, lays=True
                )
            case Called(call=call):
                return Deed(call=call.words)
            case Drew(seat, count, reason, cards):
                note = (
                    pgettext("note", "Picked {count}")
                    if reason == "pick"
                    else pgettext("note", "Drew {count}")
                )
                return Deed(seat, note.format(count=count), draws=count, drawn=cards)
            case Skipped(seat):
                return Deed(seat, pgettext("note", "Suspended"))
            case Dealt():
                return Deed(deals=True)
            case Ended(reason="out"):
                return Deed(call=pgettext("call", "Check up!"))
        return None

    def may_announce(self, sight: Sight[View]) -> bool:
        """A double says it by itself: see `doubles`."""
        has_two = len(sight.view.hand) == 2
        return has_two and any(move.endswith(" last") for move in sight.legal_moves)

    def scenery(self, view: View) -> list[tuple[str, Card, Call | None]]:
        cards = (card for card in Card if card is not WHOT)
        return [(self.faces[card].symbol, card, _mark(card, view.house)) for card in cards]

    def rule_book(self, view: View) -> dict[str, object]:
        house = view.house
        examples = {
            call: self.faces[f"{shape if number in NUMBERS[shape] else Shape.CIRCLE} {number}"]
            for shape, (call, number) in zip(_EXAMPLE_SHAPES, house.numbers.items(), strict=False)
        }
        return {"house": house, "deck_size": len(house.deck), "calls": examples}

    def describe_move(self, view: View, move: str) -> str:
        play = BY_TEXT[move]
        if not isinstance(play, Play):
            return (
                _("Pick {count} from the market", count=_owed(view))
                if view.pick
                else _("Go to market")
            )
        if play.request and play.last:
            advice = _("Play {card}, ask for {shape} and call “Last card!”")
        elif play.request:
            advice = _("Play {card} and ask for {shape}")
        elif play.last:
            advice = _("Play {card} and call “Last card!”")
        else:
            advice = pgettext("lay", "Play {card}")
        return advice.format(
            card=listed(card.words for card in play.cards), shape=play.request and play.request.one
        )


def _mark(card: Card, house: HouseRules) -> Call | None:
    """The call that a card's face shows. The usual numbers need no reminder."""
    return house.call_of(card) if house.has_moved_calls else None


def _owed(view: View) -> str:
    return str(_COUNTS.get(view.pick, view.pick))


PRESENTER = WhotPresenter()

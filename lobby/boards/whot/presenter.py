"""How Whot is shown."""

from games.core.events import Event
from games.core.i18n import _, cache_by_language, lazy, pgettext, plazy
from games.core.shedding.events import Skipped
from games.core.words import listed
from games.whot import GAME
from games.whot.cards import WHOT, Card, Shape
from games.whot.events import Called, Drew, Ended, Laid
from games.whot.legality import demand
from games.whot.moves import BY_TEXT, MARKET, Play
from games.whot.view import View
from lobby.boards.shedding import Deed, Face, SheddingPresenter, Sign, StockOffer
from lobby.boards.sight import Sight

_COUNTS = {
    2: plazy("cards to pick", "two"),
    3: plazy("cards to pick", "three"),
    4: plazy("cards to pick", "four"),
    6: plazy("cards to pick", "six"),
    8: plazy("cards to pick", "eight"),
    9: plazy("cards to pick", "nine"),
}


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
        return prompt.format(count=_owed(view), wanted=listed(demand(view).in_words(), "or"))

    def waiting(self, sight: Sight[View]) -> str:
        view = sight.view
        if view.pick and demand(view).in_words():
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
        return [Sign(_("Call card"))]

    def deed(self, event: Event) -> Deed | None:
        match event:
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
            case Ended(reason="out"):
                return Deed(call=pgettext("call", "Check up!"))
        return None

    def may_announce(self, sight: Sight[View]) -> bool:
        return any(move.endswith(" last") for move in sight.legal_moves)

    def scenery(self, view: View) -> list[tuple[str, Card]]:
        return [(self.faces[card].symbol, card) for card in Card if card is not WHOT]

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
        return advice.format(card=play.card.words, shape=play.request and play.request.one)


def _owed(view: View) -> str:
    return str(_COUNTS.get(view.pick, view.pick))


PRESENTER = WhotPresenter()

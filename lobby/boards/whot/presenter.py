"""How Whot is shown."""

from games.core.events import Event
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

_COUNTS = {2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 9: "nine"}


class WhotPresenter(SheddingPresenter[View]):
    game = GAME
    minutes = 5
    command_example = "circle 5"
    question = "Ask for a shape"
    faces = {
        str(card): Face(card.replace(" ", "-"), card.capitalize(), card.shape) for card in Card
    }
    suits = {shape: shape.capitalize() for shape in Shape}

    def prompt(self, sight: Sight[View]) -> str:
        view = sight.view
        wanted = demand(view).in_words()
        can_play = len(sight.legal_moves) > 1
        if view.pick:
            if can_play:
                return f"{_pick(view)}, or defend with {listed(wanted, 'or')}."
            return f"{_pick(view)} from the market."
        if not can_play:
            return f"You need {listed(wanted, 'or')}. Go to market."
        opening = "Hold on! Play" if view.hold_on else "Your turn. Play"
        if self.may_announce(sight):
            opening = "Call “Last card!”, then play"
        return f"{opening} {listed(wanted, 'or')}."

    def waiting(self, sight: Sight[View]) -> str:
        view = sight.view
        who = sight.names.object(sight.must_act[0])
        if view.pick:
            defence = " or defend" if demand(view).in_words() else ""
            return f"Waiting for {who} to {_pick(view).lower()}{defence}."
        if view.request:
            return f"Waiting for {who} to play a {view.request}."
        return super().waiting(sight)

    def stock(self, sight: Sight[View]) -> StockOffer:
        is_owing = sight.view.pick and sight.legal_moves
        return StockOffer("Market", MARKET.text, _pick(sight.view) if is_owing else "Go to market")

    def signs(self, view: View) -> list[Sign]:
        if view.pick:
            return [Sign(f"{view.pick} to pick", is_threat=True)]
        if shape := view.request:
            return [Sign(self.suits[shape], shape), Sign("asked for")]
        return [Sign("Call card")]

    def deed(self, event: Event) -> Deed | None:
        match event:
            case Laid(seat, card):
                played = card.number if card.shape else "Whot"
                return Deed(seat, f"Played {played}", card.shape, lays=True)
            case Called(call=call):
                return Deed(call=call.words)
            case Drew(seat, count, reason, cards):
                verb = "Picked" if reason == "pick" else "Drew"
                return Deed(seat, f"{verb} {count}", draws=count, drawn=cards)
            case Skipped(seat):
                return Deed(seat, "Suspended")
            case Ended(reason="out"):
                return Deed(call="Check up!")
        return None

    def may_announce(self, sight: Sight[View]) -> bool:
        return any(move.endswith(" last") for move in sight.legal_moves)

    def scenery(self, view: View) -> list[tuple[str, Card]]:
        return [(self.faces[card].symbol, card) for card in Card if card is not WHOT]

    def describe_move(self, view: View, move: str) -> str:
        play = BY_TEXT[move]
        if not isinstance(play, Play):
            return f"{_pick(view)} from the market" if view.pick else "Go to market"
        steps = [f"Play {play.card.words}"]
        if play.request:
            steps.append(f"ask for a {play.request}")
        if play.last:
            steps.append("call “Last card!”")
        return listed(steps)


def _pick(view: View) -> str:
    return f"Pick {_COUNTS.get(view.pick, view.pick)}"


PRESENTER = WhotPresenter()

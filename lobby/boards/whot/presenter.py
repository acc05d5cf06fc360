"""How Whot is shown."""

from games.core.events import Event
from games.core.game import View
from games.core.shedding.events import Skipped
from games.core.words import listed
from games.whot import GAME
from games.whot.cards import WHOT, Card, Shape
from games.whot.events import Called, Drew, Ended, Laid
from games.whot.legality import demand
from games.whot.moves import BY_TEXT, MARKET, Play
from games.whot.state import HouseRules, State
from lobby.boards.shedding import Deed, Face, SheddingPresenter, Sign, Stock
from lobby.boards.sight import Sight

_COUNTS = {2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 9: "nine"}


class WhotPresenter(SheddingPresenter):
    game = GAME
    minutes = 5
    command_example = "circle 5"
    faces = {
        str(card): Face(card.replace(" ", "-"), card.capitalize(), card.shape) for card in Card
    }
    suits = {shape: shape.capitalize() for shape in Shape}

    def prompt(self, sight: Sight) -> str:
        view = sight.view
        wanted = _wanted(view)
        can_play = len(sight.legal_moves) > 1
        if view["pick"]:
            if can_play:
                return f"{_pick(view)}, or defend with {listed(wanted, 'or')}."
            return f"{_pick(view)} from the market."
        if not can_play:
            return f"You need {listed(wanted, 'or')}. Go to market."
        opening = "Hold on! Play" if view["hold_on"] else "Your turn. Play"
        if self.may_announce(sight):
            opening = "Call “Last card!”, then play"
        return f"{opening} {listed(wanted, 'or')}."

    def waiting(self, sight: Sight) -> str:
        view = sight.view
        who = sight.names.object(view["turn"])
        if view["pick"]:
            defence = " or defend" if _wanted(view) else ""
            return f"Waiting for {who} to {_pick(view).lower()}{defence}."
        if view["request"]:
            return f"Waiting for {who} to play a {view['request']}."
        return super().waiting(sight)

    def stock(self, sight: Sight) -> Stock:
        is_owing = sight.view["pick"] and sight.legal_moves
        return Stock("Market", MARKET.text, _pick(sight.view) if is_owing else "Go to market")

    def signs(self, view: View) -> list[Sign]:
        if view["pick"]:
            return [Sign(f"{view['pick']} to pick", is_threat=True)]
        if shape := view["request"]:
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

    def may_announce(self, sight: Sight) -> bool:
        return any(move.endswith(" last") for move in sight.legal_moves)

    def scenery(self, view: View) -> list[tuple[str, Card]]:
        return [(self.faces[card].symbol, card) for card in Card if card is not WHOT]

    def describe_move(self, view: View, move: str) -> str:
        play = BY_TEXT[move]
        if not isinstance(play, Play):
            return f"{_pick(view)} from the market" if view["pick"] else "Go to market"
        steps = [f"Play {play.card.words}"]
        if play.request:
            steps.append(f"ask for a {play.request}")
        if play.last:
            steps.append("call “Last card!”")
        return listed(steps)


def _pick(view: View) -> str:
    return f"Pick {_COUNTS.get(view['pick'], view['pick'])}"


def _wanted(view: View) -> list[str]:
    """What may be laid, as the engine states it for a table with only its public part."""
    public = State(
        players=len(view["hand_sizes"]),
        rules_version=GAME.rules_version,
        hands=[],
        stock=[],
        pile=[Card(view["top"])],
        lacks=[],
        house=HouseRules(**view["options"]),
        request=Shape(view["request"]) if view["request"] else None,
        pick=view["pick"],
        hold_on=view["hold_on"],
    )
    return demand(public).in_words()


PRESENTER = WhotPresenter()

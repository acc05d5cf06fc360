"""For each game, a short match to play by touch, and the taps that make each move.

`choices` seeds the players' moves. Those in `rarity` are chosen so many times less often.
"""

from dataclasses import dataclass


@dataclass
class Tap:
    selector: str
    may_repeat: bool = True
    """False where a second tap means something too, as on a plus."""


def _button(move):
    return f'#board button[value="{move}"]'


class Shedding:
    names = ("Ada", "Ben")
    rarity = {"take": 5, "market": 5}
    details = {}
    movers = "#hand button, #stock"
    lit = "#hand button:not([aria-disabled]), #stock.lit"

    def __init__(self, choices):
        self.choices = choices

    def can_tap(self, move):
        return True

    def tidy(self, thumb):
        return []

    def taps(self, thumb, move):
        button = thumb.page.locator(_button(move)).first
        if picker := button.evaluate("button => button.closest('[popover]')?.id"):
            yield Tap(f'.hand [popovertarget="{picker}"]')
        yield Tap(_button(move))


class Catan:
    names = ("Ada", "Ben", "Cy")
    choices = 21
    rarity = {}
    details = {
        "options": {"points": 3},
        "position": {
            "settlements": [["6,6"], ["8,12"], ["4,12"]],
            "roads": [["6,6 7,7"], ["8,12 9,13"], []],
            "hands": [
                {"brick": 6, "lumber": 6, "wool": 13, "grain": 9, "ore": 9},
                *[dict.fromkeys(("brick", "lumber", "wool", "grain", "ore"), 3)] * 2,
            ],
            "cards": [["monopoly", "knight", "roads"], [], []],
            # With no 7, nobody discards.
            "dice": [4, 5, 6, 8, 9, 10] * 5,
        },
    }
    movers = "#catan-advance"
    lit = "#catan-advance[aria-disabled=false], #catan-accept, #catan-decline"

    def can_tap(self, move):
        return not move.startswith("play plenty")

    def tidy(self, thumb):
        return [Tap("#catan-trade-close")] if thumb.sees("#catan-trade-close") else []

    def taps(self, thumb, move):
        match move.split():
            case ["build", kind, *_] | ["robber" as kind, *_]:
                if thumb.sees(tool := f"#catan-build-{kind}:not([open]) summary"):
                    yield Tap(tool)
                yield Tap(f'.catan-spot:has(+ [popover] [value="{move}"])')
                yield Tap(_button(move))
            case ["buy", "card"]:
                yield Tap('.catan-action[popovertarget="catan-buy-ask"]')
                yield Tap(_button(move))
            case ["play", card, *named]:
                yield Tap("#catan-developments")
                yield Tap(f'#catan-play-{card} button[value="{"".join(named)}"]')
            case ["bank", give, "for", take]:
                yield Tap("#catan-trade summary")
                yield Tap("label:has(#catan-with-bank)")
                yield Tap(f"label:has(#catan-pay-{give})")
                yield Tap(f"#catan-receive-{take}")
            case ["offer", count, give, "for", "1", take]:
                yield Tap("#catan-trade summary")
                yield Tap("label:has(#catan-with-players)")
                for less in thumb.page.locator("#catan-proposal select").evaluate_all(_DRAFTED):
                    yield Tap(f'#{less} [data-step="-1"]', may_repeat=False)
                for more in [f"give-{give}"] * int(count) + [f"take-{take}"]:
                    yield Tap(f'#catan-{more} [data-step="1"]', may_repeat=False)
                yield Tap("#catan-propose")
            case _:
                yield Tap(_button(move))


_DRAFTED = "lists => lists.flatMap((it) => Array(it.selectedIndex).fill(it.parentElement.id))"


class Gwent:
    names = ("Ada", "Ben")
    choices = 6
    rarity = {}
    details = {}
    movers = ".gw-hand button, #gw-coin, .gw-picks .gw-card, #gw-keep"
    lit = "[data-playable], #gw-coin, #gw-keep"

    def can_tap(self, move):
        return True

    def tidy(self, thumb):
        outcome = '.gw-table:not([data-phase="over"]) .gw-outcome[open] .button'
        # A slip may have opened a card for reading, which is no move.
        return [Tap(it) for it in (".gw-reader > .button", outcome) if thumb.sees(it)]

    def taps(self, thumb, move):
        opening, _, target = move.partition(" target ")
        match opening.split():
            case ["mulligan" | "choose", *_]:
                yield Tap(f'[data-pick="{move}"]', may_repeat=False)
                yield Tap("#gw-pick-confirm")
            case ["pass"]:
                yield Tap("#gw-coin")
                yield Tap(_button(move))
            case ["keep"]:
                yield Tap(_button(move))
            case ["play", card, *place]:
                yield Tap(f'.gw-hand [data-opening="play {card}"]', may_repeat=False)
                yield from self._aim(thumb, " ".join(place), target)
            case ["leader", *place]:
                yield Tap('[data-opening="leader"]', may_repeat=False)
                yield from self._aim(thumb, " ".join(place), target)

    def _aim(self, thumb, place, target):
        asks_for_field = thumb.sees('[data-ui-choice=""]')
        for choice in [place] * bool(place or asks_for_field) + [target] * bool(target):
            yield Tap(f'[data-ui-choice="{choice}"]', may_repeat=False)
            if thumb.sees("#gw-confirm"):
                yield Tap("#gw-confirm")


ROUTES = {"catan": Catan(), "gwent": Gwent(), "nou": Shedding(4), "whot": Shedding(35)}

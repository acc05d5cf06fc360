"""Real cards, picked by what they do, so that no test of the table rests on a card's numbers."""

from games.gwent.catalogue import card_set


def card_that(kind, effect, target, side="ally"):
    """Its first ability is this one, wherever it stands, and it has no limit on its target."""
    return next(
        card
        for card in card_set().cards.values()
        for first in card.abilities[:1]
        if (card.kind, first.effect, first.target, first.side) == (kind, effect, target, side)
        and (first.trigger, first.only, first.per) == ("deploy", None, None)
        and not (first.limit or first.hurt)
    )


STRIKER = card_that("hero", "damage", "chosen", "enemy")
BOLT = card_that("spell", "damage", "chosen", "enemy")
BOON = card_that("spell", "boost", "chosen")
STORM = card_that("spell", "weather", "chosen_row", "enemy")
MAP = card_that("spell", "scout", None)
RAISING = card_that("spell", "revive", "chosen")
RAIDER = card_that("leader", "damage", "chosen_and_neighbours", "enemy")

"""What resources, cards and fields are called, in the reader's language."""

from collections.abc import Iterable

from games.catan.goods import NAMES, RESOURCES, Card, Goods, covers
from games.core.i18n import Blank, Message, Text, _, nlazy, pgettext, plazy
from games.core.words import listed

RESOURCE_TITLES = {
    "brick": plazy("catan", "brick"),
    "lumber": plazy("catan", "lumber"),
    "wool": plazy("catan", "wool"),
    "grain": plazy("catan", "grain"),
    "ore": plazy("catan", "ore"),
}
NONE_OF = {
    "brick": plazy("accusative", "no brick"),
    "lumber": plazy("accusative", "no lumber"),
    "wool": plazy("accusative", "no wool"),
    "grain": plazy("accusative", "no grain"),
    "ore": plazy("accusative", "no ore"),
}
CARD_TITLES: dict[Card, Message] = {
    "knight": plazy("catan", "knight"),
    "point": plazy("catan", "victory point"),
    "roads": plazy("catan", "road building"),
    "plenty": plazy("catan", "year of plenty"),
    "monopoly": plazy("catan", "monopoly"),
}
COLOUR_TITLES = (
    plazy("catan", "red"),
    plazy("catan", "blue"),
    plazy("catan", "orange"),
    plazy("catan", "violet"),
    plazy("catan", "teal"),
    plazy("catan", "pink"),
)
"""By seat."""
_AMOUNTS = {
    "brick": nlazy("{count} brick", "{count} brick"),
    "lumber": nlazy("{count} lumber", "{count} lumber"),
    "wool": nlazy("{count} wool", "{count} wool"),
    "grain": nlazy("{count} grain", "{count} grain"),
    "ore": nlazy("{count} ore", "{count} ore"),
}


def amount(resource: str, count: int) -> Message:
    """ "2 wool"."""
    message = _AMOUNTS[resource]
    return Message(message.text, {"count": count}, message.plural)


def in_words(amounts: Iterable[tuple[str, int]]) -> str:
    """ "2 wool and 1 ore"."""
    return listed(amount(*it) for it in amounts) or pgettext("accusative", "nothing")


def side_in_words(amounts: Iterable[tuple[str, int]]) -> str:
    """One side of a trade, which an offer may leave open."""
    return listed(amount(*it) for it in amounts) or pgettext("accusative", "any card")


def field_name(resource: str | None, number: int | None) -> str:
    """ "ore 10". Only the desert has no number."""
    if not (resource and number):
        return pgettext("catan", "desert")
    return _("{resource} {number}", resource=RESOURCE_TITLES[resource], number=number)


def to_field(resource: str | None, number: int | None) -> str:
    """Where the robber goes: "to the ore 10"."""
    if not number:
        return pgettext("whither", "to the desert")
    return pgettext("whither", "to the {field}", field=field_name(resource, number))


def shortfall(refusal: Message, cost: Goods, hand: Goods) -> Message | None:
    """Fills the blanks `needed` and `held` of the refusal, unless the hand can pay."""
    if covers(hand, cost):
        return None
    short = [(NAMES[it], cost[it], hand[it]) for it in RESOURCES if hand[it] < cost[it]]
    needed: list[Text] = [amount(name, price) for name, price, _count in short]
    held: Blank
    if not any(count for _name, _price, count in short):
        held = plazy("of the resources needed", "none")
    elif len(short) == 1:
        held = short[0][2]
    else:
        held = [amount(name, count) if count else NONE_OF[name] for name, _price, count in short]
    return Message(refusal.text, {"needed": needed, "held": held})

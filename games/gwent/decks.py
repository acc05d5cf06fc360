"""What makes a deck legal."""

from collections import Counter
from collections.abc import Iterator

from games.core.chance import Chance
from games.core.i18n import _, ngettext
from games.gwent.cards import NEUTRAL, Card, Deck
from games.gwent.catalogue import CardSet

MIN_CARDS = 25
MAX_CARDS = 40
MAX_COPIES = 2
MAX_HEROES = 4
MAX_COST = 100


def copies_allowed(card: Card) -> int:
    return 1 if card.kind == "hero" else MAX_COPIES


def deck_cost(deck: Deck, cards: CardSet) -> int:
    return sum(card.cost * copies for card, copies in _known(deck, cards))


def hero_count(deck: Deck, cards: CardSet) -> int:
    return sum(copies for card, copies in _known(deck, cards) if card.kind == "hero")


def deck_problems(deck: Deck, cards: CardSet) -> list[str]:
    """Everything that is still wrong with a deck, a sentence each. A legal deck has none."""
    problems = []
    leader = cards.cards.get(deck.leader or "")
    if leader is None or leader.kind != "leader":
        leader = None
        wrong = _("{card} is not a leader.", card=f"{deck.leader!r:.40}")
        problems.append(wrong if deck.leader else _("Choose a leader."))
    for card_id, copies in deck.cards.items():
        problems += _card_problems(card_id, copies, leader, cards)
    return [*problems, *_problems_of_size(deck, cards)]


def random_deck(cards: CardSet, chance: Chance) -> Deck:
    """A legal deck, in which any card of the leader's pool may turn up."""
    leader = chance.choice(cards.leaders)
    pile = [card for card in cards.pool(leader.faction) for _copy in range(copies_allowed(card))]
    chance.shuffle(pile)
    for surplus in [card for card in pile if card.kind == "hero"][MAX_HEROES:]:
        pile.remove(surplus)
    chosen, spare = pile[:MIN_CARDS], sorted(pile[MIN_CARDS:], key=lambda card: -card.cost)
    while sum(card.cost for card in chosen) > MAX_COST:
        index = chance.below(MIN_CARDS)
        if spare[-1].cost < chosen[index].cost:
            chosen[index] = spare.pop()
    while len(chosen) < MAX_CARDS and sum(card.cost for card in [*chosen, spare[-1]]) <= MAX_COST:
        chosen.append(spare.pop())
    return Deck(leader.id, dict(Counter(card.id for card in chosen)))


def _problems_of_size(deck: Deck, cards: CardSet) -> Iterator[str]:
    if deck.size < MIN_CARDS:
        yield ngettext(
            "Add {count} more card: a deck has at least {least}.",
            "Add {count} more cards: a deck has at least {least}.",
            MIN_CARDS - deck.size,
            least=MIN_CARDS,
        )
    if deck.size > MAX_CARDS:
        yield ngettext(
            "Remove {count} card: a deck has at most {most}.",
            "Remove {count} cards: a deck has at most {most}.",
            deck.size - MAX_CARDS,
            most=MAX_CARDS,
        )
    if (heroes := hero_count(deck, cards)) > MAX_HEROES:
        yield ngettext(
            "Remove {count} hero: a deck has at most {most}.",
            "Remove {count} heroes: a deck has at most {most}.",
            heroes - MAX_HEROES,
            most=MAX_HEROES,
        )
    if (cost := deck_cost(deck, cards)) > MAX_COST:
        yield _(
            "The deck costs {cost}, which is {excess} over {most}.",
            cost=cost,
            excess=cost - MAX_COST,
            most=MAX_COST,
        )


def _card_problems(card_id: str, copies: int, leader: Card | None, cards: CardSet) -> Iterator[str]:
    card = cards.cards.get(card_id)
    if card is None:
        yield _("There is no card {card}.", card=f"{card_id!r:.40}")
    elif card.kind == "leader":
        yield _("{card} is a leader, and cannot be one of a deck's cards.", card=card.name)
    elif card.kind == "token":
        yield _("{card} is a token, and cannot be one of a deck's cards.", card=card.name)
    else:
        if leader and card.faction not in (leader.faction, NEUTRAL):
            theirs, ours = (cards.factions[each.faction].name for each in (card, leader))
            yield _(
                "{card} belongs to the {theirs}, and {leader} leads the {ours}.",
                card=card.name,
                theirs=theirs,
                leader=leader.name,
                ours=ours,
            )
        if not 0 <= copies <= copies_allowed(card):
            yield ngettext(
                "A deck can hold {count} copy of {card}, not {copies}.",
                "A deck can hold {count} copies of {card}, not {copies}.",
                copies_allowed(card),
                card=card.name,
                copies=copies,
            )


def _known(deck: Deck, cards: CardSet) -> list[tuple[Card, int]]:
    return [(cards[key], copies) for key, copies in deck.cards.items() if key in cards.cards]

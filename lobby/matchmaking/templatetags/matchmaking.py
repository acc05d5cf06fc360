from typing import Any

from django import template
from django.utils.safestring import SafeString

from lobby.accounts.models import Player
from lobby.boards.regions import by_id, render
from lobby.boards.registry import presenter_of, presenters
from lobby.matches.models import Pace
from lobby.matchmaking import challenges, offers, pairing, queues, seeking
from lobby.matchmaking.models import Challenge
from lobby.tables import lists
from lobby.tables.lobby_page import Viewer

register = template.Library()
register.filter("presenter_of", presenter_of)


@register.simple_tag
def quick_match_offers(player: Player) -> list[tuple[offers.Offer, dict[str, SafeString]]]:
    """Each with the drawn length of its queues, by pace."""
    viewer = Viewer.of(player)
    drawn = render(by_id(queues.lengths_for([viewer])[viewer]))

    def lengths(game: str) -> dict[str, SafeString]:
        return {pace: SafeString(drawn[queues.region_id(game, pace)]) for pace in seeking.GOOD_FOR}

    return [(it, lengths(it.presenter.game.name)) for it in offers.offers_for(player)]


@register.simple_tag
def open_requests(player: Player) -> dict[str, Any]:
    """A live seek is not among them: it lasts only while its own page is open."""
    seeks = pairing.waiting().filter(player=player, pace=Pace.TURN, game__in=presenters())
    pending = list(challenges.pending_for(player))
    tables = {row.match.pk: row for row in lists.newest_first([it.pk for it in pending])}
    return {
        "challenges": [(it, tables[it.pk]) for it in pending if it.pk in tables],
        "seeks": list(seeks),
    }


@register.simple_tag
def challenge_at(match_id: str) -> Challenge | None:
    return challenges.pending().filter(pk=match_id).first()

"""A player's matches, as one viewer may see them."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator

from lobby.accounts.models import Player
from lobby.ratings.models import Adjustment
from lobby.tables import lists

MATCHES_A_PAGE = 20


@dataclass(frozen=True)
class History:
    page: "Page[str]"
    entries: list[tuple[lists.Row, Adjustment | None]]


def history_of(subject: Player, viewer: Player | None, game: str, page_number: str) -> History:
    matches = lists.played_by(subject, viewer, game)
    page = Paginator(matches.values_list("pk", flat=True), MATCHES_A_PAGE).get_page(page_number)
    match_ids = list(page)
    made = Adjustment.objects.filter(rating__player=subject, match_id__in=match_ids)
    adjustments = {it.match_id: it for it in made}
    rows = lists.rows(matches.filter(pk__in=match_ids), subject, MATCHES_A_PAGE)
    return History(page, [(row, adjustments.get(row.match.pk)) for row in rows])

from django import template

from lobby.accounts.models import Player
from lobby.matches.states import MatchState
from lobby.tournaments import states
from lobby.tournaments.models import Table, Tournament
from lobby.tournaments.pages import lists

register = template.Library()

register.filter(lists.cover_of)
register.simple_tag(lists.podiums)


@register.simple_tag
def next_tournaments(reader: Player | None) -> list[Tournament]:
    return list(lists.Lists(reader).next_ones())


@register.simple_tag
def tournament_table(match_state: MatchState) -> Table | None:
    return states.table_of_match(match_state.id) if match_state.origin else None

"""What an entrant agrees to by joining."""

import games
from lobby.matches import rated
from lobby.matches.models import Match
from lobby.tables.rulebook import house_rules
from lobby.tables.terms import Terms
from lobby.tournaments.models import Tournament


def terms_of(tournament: Tournament) -> Terms | None:
    """Those of each of its tables. None while its game is not installed."""
    if tournament.game not in games.names():
        return None
    game, size = games.get(tournament.game), tournament.table_size
    table = Match(
        game=game.name, options=tournament.options, size=size, asked_rated=tournament.asked_rated
    )
    return Terms(
        tournament.timing,
        is_rated=rated.is_rated(table, []),
        rules=tuple(house_rules(game, tournament.options, size)),
    )

"""Runs inside the served site, to start many matches at once."""

import json

from django.conf import settings
from django.db import transaction

from lobby.accounts.models import Player
from tests import cast


@transaction.atomic
def print_tables(game: str, seeds: list[int], people: int, bots: int, level: str) -> None:
    """Live matches between new accounts, one for each seed."""
    first, tables = Player.objects.count(), []
    for table, seed in enumerate(seeds):
        names = (f"Player{first + table * people + seat}" for seat in range(people))
        seated = [Player.objects.create(username=name) for name in names]
        match_id = cast.match(
            *seated, *[level] * bots, game=game, seed=seed, pace="live", turn_seconds=600
        )
        cookies = (cast.client_of(player).cookies for player in seated)
        tables.append((match_id, [it[settings.SESSION_COOKIE_NAME].value for it in cookies]))
    print(json.dumps(tables))

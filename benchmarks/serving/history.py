"""Runs inside a served site, to give it a long past."""

import json
import random
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches.models import Ending, Match, Pace, Seat, Status
from tests import cast

MATCHES_A_PLAYER = 100


@transaction.atomic
def print_visitors(count: int) -> None:
    """A larger site has more players, each with a past of the same length. One match in fifty is
    still running, and one in five hundred is open."""
    chance, now = random.Random(1), timezone.now()
    players = Player.objects.bulk_create(
        Player(username=f"Player{number:04}") for number in range(2 * count // MATCHES_A_PLAYER)
    )
    matches, seats = [], []
    for number in range(count):
        status = Status.FINISHED if number % 50 else Status.PLAYING if number % 500 else Status.OPEN
        is_over, moment = status == Status.FINISHED, now - timedelta(seconds=number)
        pair = [
            players[number % len(players)],
            players[(number + chance.randrange(1, 50)) % len(players)],
        ]
        matches.append(
            Match(
                id=f"{chance.getrandbits(64):016x}",
                game=chance.choice(("whot", "nou")),
                rules_version=1,
                size=2,
                host=pair[0],
                pace=Pace.UNTIMED,
                status=status,
                ending=Ending.PLAYED if is_over else "",
                snapshot="x" * 1000,
                opened_at=moment,
                started_at=moment,
                moved_at=moment,
                ended_at=moment if is_over else None,
            )
        )
        seats += [
            Seat(
                match=matches[-1],
                arrival=seat,
                number=seat,
                player=player,
                place=seat + 1 if is_over else None,
            )
            for seat, player in enumerate(pair)
        ]
    Match.objects.bulk_create(matches, 500)
    Seat.objects.bulk_create(seats, 500)
    staff = Player.objects.create(username="Root", is_staff=True, is_superuser=True)
    print(json.dumps([cast.session_of(who) for who in (players[7], staff)]))

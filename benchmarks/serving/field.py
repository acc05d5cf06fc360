"""Runs inside the served site, to give it a large Swiss with some rounds behind it."""

import random

from django.db import transaction
from django.utils import timezone

from lobby.accounts.models import Player
from lobby.matches.deal import Ticket
from lobby.matches.models import Ending, Match, Outcome, Pace, Reason, Seat
from lobby.matches.models import Status as MatchStatus
from lobby.moderation.audit import Decision
from lobby.tournaments import organising, rulings
from lobby.tournaments.models import Entrant, Status, Table, Tournament


@transaction.atomic
def print_swiss(game: str, size: int, rounds_played: int) -> None:
    """It is paused. Neighbours in the standings have met, and chance has decided."""
    chance = random.Random(1)
    players = Player.objects.bulk_create(Player(username=f"Entrant{it}") for it in range(size))
    plan = organising.Plan(
        name="Open", game=game, format="swiss", rounds=rounds_played + 1, turn_seconds=600
    )
    swiss = organising.organise(players[0], plan)
    Tournament.objects.update(status=Status.RUNNING, is_paused=True)
    field = Entrant.objects.bulk_create(
        Entrant(tournament=swiss, player=it, rating=chance.gauss(25, 5)) for it in players
    )
    wins = dict.fromkeys(field, 0)
    for number in range(1, rounds_played + 1):
        round_ = swiss.rounds.create(number=number)
        field.sort(key=lambda entrant: (-wins[entrant], chance.random()))
        for table, pair in enumerate(zip(field[::2], field[1::2], strict=True), 1):
            wins[pair[0]] += 1
            Table.objects.create(
                round=round_,
                number=table,
                entrants=[it.pk for it in pair],
                match=_won_by_the_first(game, pair),
                is_over=True,
            )
    print(swiss.pk)


def resume(tournament_id: str) -> None:
    rulings.resume(Decision(Tournament.objects.get().organiser, "Go on"), tournament_id)


def _won_by_the_first(game: str, pair: tuple[Entrant, Entrant]) -> Match:
    match = Match.objects.create(
        id=Ticket.new().match_id,
        game=game,
        rules_version=1,
        size=2,
        host=pair[0].player,
        pace=Pace.LIVE,
        status=MatchStatus.FINISHED,
        ending=Ending.PLAYED,
        ended_at=timezone.now(),
    )
    Seat.objects.bulk_create(
        Seat(
            match=match,
            arrival=seat,
            number=seat,
            player=entrant.player,
            place=seat + 1,
            outcome=Outcome.LOST if seat else Outcome.WON,
            reason=Reason.PLAYED,
        )
        for seat, entrant in enumerate(pair)
    )
    return match

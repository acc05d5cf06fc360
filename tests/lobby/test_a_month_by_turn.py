"""Four people, a turn at a time, through a holiday, a timeout and an outage."""

from datetime import timedelta

from django.core.cache import cache
from django.utils import timezone

import games
from lobby.holidays import away
from lobby.matches import states
from lobby.matches.models import Match, Move
from lobby.work import heartbeat, queue
from tests import cast
from tests.smtp import give_address, smtp, text_of  # noqa: F401

SEED = 5
OPTIONS = {"points": 8}


def test_a_match_of_four_runs_for_over_a_month(wait, time_machine, smtp):  # noqa: F811
    people = [cast.player(name) for name in ("Ada", "Ben", "Cy", "Dee")]
    for person in people:
        give_address(person)
    match = cast.match(
        *people, game="catan", seed=SEED, options=OPTIONS, pace="turn", turn_seconds=86400
    )
    began, bot = timezone.now(), games.bot("catan", "strong", seed=SEED)

    def on_turn():
        return next(chair for chair in states.load(match).chairs if chair.on_turn)

    def take_turns(count):
        """Each player answers within the day, and finishes their whole turn."""
        for _ in range(count):
            wait(hours=7)
            match_state = states.load(match)
            if match_state.is_over:
                return
            seat = match_state.table.must_act()[0]
            while seat in match_state.table.must_act():
                moves = [
                    it
                    for it in match_state.table.legal_moves(seat)
                    if not match_state.rules.asks_others(it)
                ]
                match_state = cast.move(
                    match, people[seat], bot.choose(match_state.table.view(seat), moves)
                )

    take_turns(10)

    traveller = on_turn()
    away.begin(people[traveller.number], 12)
    queue.run_due()
    wait(days=12)
    assert (on_turn().id, on_turn().deadline - timezone.now()) == (traveller.id, timedelta(days=1))
    take_turns(10)

    sleeper = on_turn()
    smtp.take()
    for _ in range(4 * 25):
        wait(minutes=15)
    own_mail = [it for it in smtp.take() if it.recipients == [people[sleeper.number].email]]
    assert len(own_mail) == 3  # Your turn, time is short, and a move was made for you.
    assert all(f"/matches/{match}/" in text_of(message) for message in own_mail)
    take_turns(10)

    wait(hours=12)
    unlucky = on_turn()
    time_machine.shift(timedelta(days=3))
    cache.clear()
    queue.run_due()
    heartbeat.beat()
    assert (on_turn().id, on_turn().deadline - timezone.now()) == (unlucky.id, timedelta(hours=12))
    take_turns(300)

    match_state = states.load(match)
    assert (match_state.ending, timezone.now() - began > timedelta(days=30)) == ("played", True)
    assert set(Move.objects.exclude(made_by="player").values_list("seat", "made_by")) == {
        (sleeper.number, "stand-in")
    }
    replayed = games.start("catan", 4, SEED, OPTIONS)
    for move in Move.objects.all():
        replayed.play(move.seat, move.text)
    assert replayed.dump() == Match.objects.get().restore().dump()

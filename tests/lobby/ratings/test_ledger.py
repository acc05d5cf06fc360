import random
from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse

from lobby.accounts.guests import new_guest
from lobby.matches import rulings, states
from lobby.matches.models import Seat
from lobby.matches.writing import changing
from lobby.notifications.models import Kind, Notice
from lobby.ratings import ledger
from lobby.ratings.models import Adjustment, Rating
from lobby.ratings.skill import FIRST_MU, FIRST_SIGMA
from lobby.work.models import Job
from lobby.work.queue import run_due
from tests import cast
from tests.lobby.ratings.results import beat, points_of, rating_of, rule, void, walk_away


def test_a_win_raises_one_rating_and_lowers_the_other_in_that_game_alone(ada, ben):
    beat(ada, ben)
    assert points_of(ada, ben) == [1579, 1421]
    assert list(ada.ratings.values_list("game", "played")) == [("whot", 1)]


def test_a_match_is_entered_once(ada, ben):
    match_id = beat(ada, ben)
    with changing(match_id) as change:
        change.is_touched = True
    ledger.rate(match_id)
    assert points_of(ada, ben) == [1579, 1421]


def test_a_match_with_a_guest_or_a_bot_is_unrated(ada, ben):
    beat(ada, new_guest())
    match_id = cast.match(ada, ben, "casual")
    for who in (ada, ben):
        cast.move(match_id, who, "forfeit")
    assert states.load(match_id).is_over
    run_due()
    assert not Rating.objects.exists()


def test_a_rating_settles_after_nine_duels(ada, ben):
    for number in range(9):
        assert number == 0 or rating_of(ada).is_provisional
        beat(*((ada, ben) if number % 2 else (ben, ada)))
    assert not rating_of(ada).is_provisional


def test_resigning_is_a_loss(ada, ben):
    cast.move(cast.match(ada, ben), ada, "forfeit")
    assert points_of(ada, ben) == [1421, 1579]


def test_a_bot_that_wins_for_an_absent_player_wins_them_nothing(ada, ben, wait):
    match_id = cast.match(
        ada, ben, position={**cast.SHORT_GAME, "hands": [["circle 3"], ["star 5"]]}
    )
    walk_away(match_id, ada)
    wait(seconds=1)
    assert states.load(match_id).table.result == [1, 2]
    assert points_of(ada, ben) == [1421, 1579]


def test_when_all_but_one_leave_the_last_to_go_loses_as_much_as_the_first(ada, ben, cy):
    match_id = cast.match(ada, ben, cy)
    for who in (ben, cy):
        cast.move(match_id, who, "forfeit")
    assert points_of(ada, ben, cy) == [1612, 1388, 1388]


def test_when_all_walk_away_all_lose(ada, ben):
    match_id = cast.match(ada, ben)
    walk_away(match_id, ada, ben)
    assert states.load(match_id).ending == "aborted"
    assert points_of(ada, ben) == [1421, 1421]


def test_a_match_that_all_walked_away_from_can_be_voided(ada, ben):
    match_id = cast.match(ada, ben)
    walk_away(match_id, ada, ben)
    assert points_of(ada, ben) == [1421, 1421]
    void(match_id)
    assert points_of(ada, ben) == [1500, 1500]


def test_a_match_that_the_staff_abort_changes_nothing(ada, ben):
    match_id = cast.match(ada, ben)
    walk_away(match_id, ada)
    rule(match_id, rulings.abort)
    assert not Rating.objects.exists()


def test_a_declared_result_stands_even_for_one_who_walked_away(ada, ben):
    match_id = cast.match(ada, ben)
    walk_away(match_id, ada)
    rule(match_id, rulings.declare, [1, 2])
    assert points_of(ada, ben) == [1579, 1421]


def ledger_of(players):
    """Each player's rating, and all that they are shown of its course."""
    run_due()
    return [
        (
            (round(rating.mu, 8), round(rating.sigma, 8), rating.played),
            [
                (it.points_before, it.points_after, it.is_provisional, it.is_stale)
                for it in rating.adjustments.order_by("made_at", "pk")
            ],
        )
        for rating in map(rating_of, players)
    ]


def twins(count):
    return [[cast.player(f"{side}{n}", password=None) for n in range(count)] for side in "ab"]


def resign(winner, loser):
    match_id = cast.match(winner, loser)
    cast.move(match_id, loser, "forfeit")
    return match_id


def test_voiding_corrects_the_ratings_of_those_who_played_its_players_later(ada, ben, cy):
    first, _ = beat(ada, ben), beat(ada, cy)
    assert points_of(cy) != [1421]
    void(first)
    assert points_of(ada, ben, cy) == [1579, 1500, 1421]


def test_after_voiding_all_is_as_if_those_matches_had_never_been_played(monkeypatch):
    monkeypatch.setattr(ledger, "MATCHES_A_JOB", 3)
    real, unspoilt = twins(4)
    chance, spoilt = random.Random(1), []
    for number in range(14):
        pair = chance.sample(range(4), 2)
        match_id = resign(*(real[it] for it in pair))
        if number in (1, 6):
            spoilt.append(match_id)
        else:
            resign(*(unspoilt[it] for it in pair))
    assert ledger_of(real) != ledger_of(unspoilt)
    for match_id in spoilt:
        void(match_id)
    assert ledger_of(real) == ledger_of(unspoilt)


def test_a_match_that_ends_while_ratings_are_recalculated_comes_out_right(monkeypatch):
    monkeypatch.setattr(ledger, "MATCHES_A_JOB", 1)
    real, unspoilt = twins(2)
    spoilt = beat(*real)
    for _ in range(3):
        beat(*real), beat(*unspoilt)
    with changing(spoilt) as change:
        rulings.void(change)
    ledger.rate(spoilt)
    ledger.recalculate("whot")
    assert Adjustment.objects.filter(is_stale=True).exists()
    ledger.rate(resign(*reversed(real)))
    resign(*reversed(unspoilt))
    assert ledger_of(real) == ledger_of(unspoilt)


def test_ratings_follow_the_order_of_endings_whichever_job_runs_first():
    muddled, orderly = twins(3)
    pairs = [(0, 1), (1, 2), (2, 0)]
    for match_id in reversed([resign(muddled[a], muddled[b]) for a, b in pairs]):
        ledger.rate(match_id)
    Job.objects.filter(kind=ledger.RATE_MATCH.kind).delete()
    for a, b in pairs:
        beat(orderly[a], orderly[b])
    assert ledger_of(muddled) == ledger_of(orderly)


def test_the_last_move_leaves_ratings_and_notices_to_jobs(ada, ben):
    resign(ada, ben)
    told = Notice.objects.filter(kind=Kind.MATCH_ENDED)
    assert (Rating.objects.count(), told.count()) == (0, 0)
    run_due()
    assert (Rating.objects.count(), told.count()) == (2, 1)


def test_the_ending_asks_again_until_the_ratings_are_worked_out(ada, ben):
    address, client = reverse("rating_changes", args=[resign(ada, ben)]), cast.client_of(ada)
    assert f'hx-get="{address}"' in client.get(address, headers={"HX-Request": "true"}).text
    run_due()
    text = client.get(address, headers={"HX-Request": "true"}).text
    assert "1579" in text
    assert "hx-get" not in text


def test_a_match_that_is_voided_before_it_is_rated_is_never_rated(ada, ben):
    void(resign(ada, ben))
    assert not Rating.objects.exists()


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2)])
def test_voiding_every_match_in_any_order_restores_the_start(ada, ben, order):
    matches = [beat(ada, ben), beat(ben, ada), beat(ada, ben)]
    for number in order:
        void(matches[number])
    rating = rating_of(ada)
    assert (rating.mu, rating.sigma, rating.played) == pytest.approx((FIRST_MU, FIRST_SIGMA, 0))
    assert not Adjustment.objects.exists()


def test_the_upgrade_mends_the_ratings_that_the_first_release_got_wrong():
    real, right = twins(4)
    played = [(0, 1), (2, 3), (1, 2), (0, 3), (1, 0), (3, 1)]
    called_off, voided, *_ = [beat(real[a], real[b]) for a, b in played]
    for a, b in played[2:]:
        beat(right[a], right[b])
    # It rated some matches that were called off, voided no further back than the match itself,
    # and dropped a deleted account's rating.
    Seat.objects.filter(match=called_off).update(outcome="none", reason="called-off")
    with changing(voided) as change:
        rulings.void(change)
    ledger.rate(voided)
    Adjustment.objects.update(is_stale=False)
    Job.objects.all().delete()
    Rating.objects.filter(player=real[1]).delete()

    import_module("lobby.ratings.migrations.0003_stale_adjustments").mark_what_is_wrong(apps, None)
    assert ledger_of(real) == ledger_of(right)

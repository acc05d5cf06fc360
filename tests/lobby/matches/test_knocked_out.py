"""A player whom the rules have put out has not left."""

from datetime import timedelta

import pytest

from lobby.access.models import Penalty
from lobby.evenings import score
from lobby.matches import automatic, consent, giving_up, pauses, rated, rulings, states, undo
from lobby.matches.models import Match
from lobby.matches.writing import changing
from lobby.moderation import sanctions
from lobby.moderation.audit import Decision
from lobby.notifications.models import Notice
from lobby.profiles import deletion
from lobby.profiles.reliability import reliability_of
from lobby.refusals import Conflict, Forbidden, Invalid
from lobby.tournaments import states as cups
from lobby.work import queue
from tests import cast
from tests.lobby.tournaments import running

POSITION = {"hands": [["circle 3"], ["star 1"], ["whot"]], "top": "circle 7", "draw": cast.MARKET}
KNOCKOUT = {"options": {"knockout": True}, "position": POSITION}


@pytest.fixture
def match(ada, ben, cy):
    """Cy is out, and Ada starts the second round."""
    match = cast.match(ada, ben, cy, pace="live", turn_seconds=30, **KNOCKOUT)
    cast.move(match, ada, "circle 3")
    return match


def endings(match):
    return [(chair.place, chair.reason) for chair in states.load(match).chairs]


def test_they_watch_and_keep_their_place_whoever_resigns_later(match, ada, cy):
    page = cast.client_of(cy).get(f"/matches/{match}/").text
    assert "You are out, and come 3rd." in page
    assert "data-in-game" not in page
    assert 'id="hand"' not in page
    with pytest.raises(Invalid, match="keep your place"):
        cast.move(match, cy, "forfeit")
    cast.move(match, ada, "forfeit")
    queue.run_due()
    assert endings(match) == [(2, "resigned"), (1, "played"), (3, "played")]
    assert reliability_of(cy).finished == 1
    assert Notice.objects.filter(player=cy, match=match, kind="match-ended").exists()
    assert [it.seat.name for it in score.totals(match, with_bots=False)] == ["Ben", "Ada", "Cy"]


def test_they_have_no_say_in_requests(match, ada, ben, cy):
    with pytest.raises(Forbidden):
        giving_up.ask_to_call_off(match, cy)
    with pytest.raises(Conflict, match="knocked out"):
        undo.ask_or_answer(match, cy, 1)
    pauses.ask_for_pause(match, ada, 5)
    consent.answer(match, ben, states.load(match).proposal.id, agrees=True)
    assert states.load(match).status == "paused"


def test_no_ban_ruling_or_deletion_makes_them_a_leaver(match, ada, cy, staff):
    for ruling in rulings.forfeit, rulings.give_seat_to_bot:
        with pytest.raises(Invalid, match="knocked out"), changing(match) as change:
            ruling(change, change.seats[2])
    sanctions.impose(Decision(staff, "Spam"), cy, Penalty.BAN, None)
    queue.run_due()
    deletion.delete_account(cy)
    queue.run_due()
    cast.move(match, ada, "forfeit")
    assert endings(match)[2] == (3, "played")


def test_the_last_player_still_in_wins_by_waiting_no_longer(match, ben):
    Match.objects.get(pk=match).seats.filter(number=0).update(is_overdue=True)
    giving_up.stop_waiting(match, ben)
    assert endings(match) == [(2, "out-of-time"), (1, "played"), (3, "played")]


def test_bots_give_time_to_read_the_count_and_play_on_to_the_result(ada, settings, wait):
    settings.BOT_PAUSE = 1
    match = cast.match("strong", "strong", ada, **KNOCKOUT)
    wait(seconds=1)
    row, seats = states.read(match)
    [(due_at, _seat)] = automatic.due_seats(row, seats)
    assert (row.version, due_at - row.moved_at) == (1, timedelta(seconds=8))
    settings.BOT_PAUSE = 0
    wait(seconds=8)
    assert endings(match)[2] == (3, "played")


def test_a_tournaments_table_counts_them_as_having_played(staff):
    cup = running.started(staff, running.field(3), table_size=3, options={"knockout": True})
    [table] = running.tables(cup)
    cast.deal_again(table.match_id, 1, POSITION)
    first, second, third = (seat.player for seat in states.read(table.match_id)[1])
    cast.move(table.match_id, first, "circle 3")
    running.resign(cup, first)
    result = cups.load(cup).rounds[0].tables[0].result
    assert not result.absent
    assert running.points(cup) == {str(second): 1, str(first): 0.5, str(third): 0}


def test_options_stored_before_these_rules_are_still_the_preset(ada, ben):
    match, seats = states.read(cast.match(ada, ben))
    newer = ("knockout", "doubles", "whots")
    match.options = {k: v for k, v in match.options.items() if k not in newer and "number" not in k}
    match.status = "open"
    assert rated.is_rated(match, seats)

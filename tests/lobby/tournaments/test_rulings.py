import pytest

from lobby.languages import active
from lobby.matches.models import Match
from lobby.moderation import refereeing
from lobby.moderation.audit import Decision
from lobby.moderation.models import AuditEntry
from lobby.notifications.models import Notice
from lobby.refusals import Conflict, Forbidden
from lobby.tournaments import entries, rulings, states
from lobby.tournaments.models import Entrant, Ruling
from lobby.work import queue
from tests import cast
from tests.lobby.tournaments.running import (
    come,
    field,
    live,
    match_of,
    organised,
    play_out,
    play_round,
    podium,
    points,
    resign,
    started,
    status,
    tables,
)


def rule(ruling, actor, *arguments):
    ruling(Decision(actor, "Because"), *arguments)
    queue.run_due()


def test_a_pause_holds_the_next_round_and_is_in_the_audit_log(ada, ben):
    cup = started(ada, field(4))
    with pytest.raises(Forbidden):
        rule(rulings.pause, ben, cup)
    rule(rulings.pause, ada, cup)
    play_round(cup)
    assert len(states.load(cup).rounds) == 1
    with active.override("de"):
        rule(rulings.resume, ada, cup)
    assert len(states.load(cup).rounds) == 2
    assert list(AuditEntry.objects.values_list("actor", "action", "detail", "reason")) == [
        (ada.pk, "Paused the tournament", "Cup", "Because"),
        (ada.pk, "Resumed the tournament", "Cup", "Because"),
    ]


def test_one_who_is_removed_is_told_why_and_cannot_come_back(ada, ben, cy):
    cup = organised(ada, [ben, cy])
    rule(rulings.remove, ada, cup, Entrant.objects.get(player=cy).pk)
    assert Notice.objects.get(player=cy).text == "You were removed from “Cup”. Reason: Because"
    with pytest.raises(Conflict, match="You were removed"):
        entries.join(cup, cy)
    assert list(points(cup)) == ["Ben"]


def test_ending_a_round_draws_its_unfinished_matches_but_not_those_of_the_next(ada):
    players = field(3)
    cup = started(ada, players, format="series")
    resign(cup, players[0])
    rule(rulings.end_round, ada, cup, 1)
    assert points(cup) == {"P00": 0, "P01": 0.75, "P02": 0.75}
    with pytest.raises(Conflict, match="already over"):
        rule(rulings.end_round, ada, cup, 1)


def test_ending_a_knock_out_round_sends_the_better_seeds_on(ada):
    cup = started(ada, field(4), format="knockout")
    rule(rulings.end_round, ada, cup)
    assert [sorted(map(str, it.entrants)) for it in tables(cup)] == [["P00", "P01"]]


def test_a_match_that_ends_just_before_it_is_cut_short_keeps_its_result(ada):
    players = field(2)
    cup = started(ada, players, format="knockout")
    rulings.end_round(Decision(ada, "Late"), cup)
    resign(cup, players[0])
    assert podium(cup) == {"P01": 1, "P00": 2}


def test_an_organiser_leaves_their_own_match_to_a_moderator(ada, staff):
    cup = started(ada, [ada, *field(3)])
    own = match_of(cup, ada)
    rule(rulings.end_round, ada, cup)
    assert {it.match_id for it in tables(cup) if it.status == "playing"} == {own}
    opponent = Entrant.objects.exclude(player=ada).get(player__seats__match=own)
    for ruling, *more in ([rulings.end_round], [rulings.remove, opponent.pk]):
        with pytest.raises(Forbidden, match="another moderator"):
            rule(ruling, ada, cup, *more)
    rule(rulings.end_round, staff, cup)
    assert len(states.load(cup).rounds) == 2
    assert not Ruling.objects.filter(is_own_match=True).exists()


def test_where_nobody_else_could_they_rule_on_it_in_plain_sight(ada, staff):
    cup = started(ada, [ada, staff])
    rule(rulings.end_round, ada, cup)
    assert status(cup) == "finished"
    assert Ruling.objects.get().is_own_match
    assert AuditEntry.objects.get().is_own_match


def test_after_a_cancellation_matches_are_played_out_and_no_round_follows(ada):
    cup = started(ada, field(4))
    rule(rulings.cancel, ada, cup)
    play_round(cup)
    assert list(Match.objects.values_list("status", flat=True)) == ["finished"] * 2
    assert (status(cup), podium(cup)) == ("cancelled", {})
    assert sum(it.text == "“Cup” was cancelled." for it in Notice.objects.all()) == 5


def test_a_voided_match_changes_the_podium_even_after_the_end(ada, staff):
    cup = started(ada, field(2), format="series", rounds=2)
    resign(cup, Entrant.objects.get(player__username="P00").player)
    state = play_out(cup)
    assert podium(cup) == {"P00": 1, "P01": 1}
    rule(refereeing.void, staff, state.rounds[1].tables[0].match_id)
    assert (points(cup), podium(cup)) == ({"P01": 1, "P00": 0}, {"P01": 1, "P00": 2})


def test_in_a_knock_out_whoever_went_on_from_a_voided_match_stays_in(ada, staff):
    cup = started(ada, field(4), format="knockout")
    first = tables(cup)[0].match_id
    play_round(cup)
    rule(refereeing.void, staff, first)
    assert [len(it.tables) for it in play_out(cup).rounds] == [2, 1]
    assert podium(cup)["P00"] == 1


def test_the_desk_lists_private_tournaments_and_leads_to_their_pages(ada, staff):
    cup = organised(ada, name="Secret cup", is_private=True)
    desk = cast.client_of(staff)
    assert "Secret cup" in desk.get("/admin/tournaments/tournament/?q=ada").text
    assert desk.get(f"/admin/tournaments/tournament/{cup}/change/").url == f"/tournaments/{cup}/"


def test_the_desks_list_leads_to_organising_one(staff):
    page = cast.client_of(staff).get("/admin/tournaments/tournament/")
    assert 'href="/tournaments/new/"' in page.text


def test_only_the_staff_rename_one_and_even_after_its_end(ada, staff):
    cup = started(ada, field(2), name="Rude")
    play_out(cup)
    path, form = f"/tournaments/{cup}/", {"ruling": "rename", "name": "Polite", "reason": "Tone"}
    organiser, desk = cast.client_of(ada), cast.client_of(staff)
    assert ['name="name"' in it.get(path).text for it in (organiser, desk)] == [False, True]

    assert organiser.post(f"{path}ruling/", form).status_code == 403
    assert desk.post(f"{path}ruling/", {**form, "name": " "}).status_code == 422
    text = desk.post(f"{path}ruling/", form, follow=True).text

    assert [it in text for it in ("Polite", "renamed the tournament", "Rude")] == [
        True,
        True,
        False,
    ]
    assert AuditEntry.objects.get().detail == "Rude"


def test_a_match_that_is_cut_short_blames_no_staff_and_its_absentees_score_nothing(ada, wait):
    players = field(4)
    cup = live(ada, players, format="series", rounds=1)
    match = match_of(cup, players[0])
    come(cup, *players[:2])
    wait(seconds=91)
    rule(rulings.end_round, ada, cup)

    assert points(cup) == pytest.approx({"P00": 5 / 6, "P01": 5 / 6, "P02": 0, "P03": 0})
    assert "It was ended early" in cast.client_of(players[0]).get(f"/matches/{match}/").text

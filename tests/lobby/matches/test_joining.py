import pytest

from lobby.access import blocks
from lobby.accounts import guests
from lobby.accounts.models import Player
from lobby.matches import joining, seating, states
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from lobby.refusals import Conflict, Forbidden, Refusal
from tests import cast


def table(host, *seated, players=3, **plan):
    match_id = open_table(host, Plan(game="whot", players=players, **plan)).id
    for player in seated:
        seating.join(match_id, player)
    return match_id


def names(match_id):
    return [chair.name for chair in states.load(match_id).chairs]


def remove_last(match_id, host):
    seating.remove(match_id, host, states.load(match_id).chairs[-1].id)


def sign_in(guest, player):
    blocks.hand_over(guest, player)
    guests.guest_signed_in.send(Player, guest=guest, player=player)


def test_a_table_for_people_refuses_tokens_and_bot_accounts_unless_a_seat_is_kept(ada, ben):
    program, match_id = cast.player("Prog", is_bot=True), table(ada, people_only=True)
    for player, by_token in ((ben, True), (program, False)):
        with pytest.raises(Forbidden, match="for people"):
            seating.join(match_id, player, by_token=by_token)
    kept = table(ada, people_only=True, kept_for=[program])
    assert seating.join(kept, program, by_token=True).chair_of(program.pk)


def test_a_removed_guest_cannot_sit_down_again_even_after_signing_in(ada, ben):
    guest = guests.new_guest()
    match_id = table(ada, guest)
    remove_last(match_id, ada)
    sign_in(guest, ben)
    for player in (guest, ben):
        with pytest.raises(Forbidden, match=str(joining.NOT_FOR_YOU)):
            seating.join(match_id, player)


def test_neither_a_bot_nor_an_early_start_takes_a_kept_seat(ada, ben):
    match_id = table(ada, kept_for=[ben])
    seating.add_bot(match_id, ada, "casual")
    with pytest.raises(Conflict, match="kept for Ben"):
        seating.add_bot(match_id, ada, "casual")
    with pytest.raises(Conflict, match="kept for Ben"):
        seating.start_early(match_id, ada)
    assert seating.join(match_id, ben).status == "playing"


def test_a_block_parts_two_who_are_seated_and_the_host_stays(ada, ben, cy):
    by_host, by_other = table(ada, ben), table(cy, ben, ada, players=4)
    blocks.block(ada, ben)
    assert (names(by_host), names(by_other)) == (["Ada"], ["Cy", "Ben"])


def test_a_block_holds_for_a_guest_who_signs_in(ada, ben):
    blocks.block(ada, ben)
    guest = guests.new_guest()
    match_id = table(ada, guest)
    sign_in(guest, ben)
    assert names(match_id) == ["Ada"]


def test_the_lists_leave_out_just_the_tables_that_would_refuse(ada, ben, cy):
    program, guest, di = cast.player("Prog", is_bot=True), guests.new_guest(), cast.player("Di")
    blocks.block(cy, ben)
    removed_from = table(ada, di, players=5)
    remove_last(removed_from, ada)
    tables = [removed_from, table(ada, cy, players=5), table(ada, ben, players=2, pace="live")]
    tables += [table(ada, players=5, people_only=True), table(ada, players=5, rated=True)]
    players = [ben, di, program, guest]
    hidden = joining.refused([None, *(it.pk for it in players)], tables)
    assert hidden[None] == hidden[guest.pk]
    assert list(joining.open_to_program(Match.objects.all(), ben).order_by("opened_at")) == [
        Match.objects.get(pk=tables[index]) for index in (0, 4)
    ]

    for player in players:
        refusals = set()
        for match_id in tables:
            try:
                seating.join(match_id, player)
            except Refusal:
                refusals.add(match_id)
        assert refusals == hidden[player.pk] != set()

import pytest

from lobby.access.blocks import block
from lobby.matches import seating, states
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from lobby.members import invitations
from lobby.members.typed_names import members_in
from lobby.notifications import notices
from lobby.profiles.deletion import delete_account
from lobby.refusals import Forbidden, Invalid
from tests import cast
from tests.lobby.members.lobbies import lobby
from tests.lobby.moderation.acting import on_player

IS_FREE = "Ben is not coming to your Whot table, so that seat is free again."


@pytest.fixture
def table(ada):
    return open_table(ada, Plan(game="whot", players=3)).id


def invite(host, table, names="", **more):
    return cast.client_of(host).post("/invitations/new/", {"table": table, "names": names, **more})


def kept(table):
    return sorted(states.load(table).kept_for.values())


def told(player):
    return [notice.text for notice in notices.of(player)]


def is_offered(player, table):
    return f"invitation-{table}" in cast.client_of(player).get("/").text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("@BEN,cy; ben,", ["Ben", "Cy"]),
        ("ben cy", ["Ben", "Cy"]),
        ("@Ben@Cy", ["Ben", "Cy"]),
        ("anna  maria and Ben.", ["Anna Maria", "Ben"]),
        ("Anna, Maria Luz", ["Anna", "Maria Luz"]),
        ("Anna Maria Luz", ["Anna", "Maria Luz"]),
        ("\ufeff美咲，ＢＥＮ、“Cy”\r\nAnna\xa0Maria", ["美咲", "Ben", "Cy", "Anna Maria"]),
        (" , ", []),
    ],
)
def test_names_are_read_as_people_type_them(ben, cy, typed, meant):
    for name in ("Anna", "Anna Maria", "Maria Luz", "美咲"):
        cast.player(name, password=None)
    assert [it.username for it in members_in(typed)] == meant


def test_every_unknown_name_is_named(ben):
    with pytest.raises(Invalid, match="“Bne” and “Zed”"):
        members_in("Bne, Ben, Zed")


def test_seats_are_kept_at_a_public_table_until_the_invited_sit_down(table, ada, ben, cy):
    stranger = cast.player("Dee")
    invite(ada, table, "ben", member=["Cy", "Ben"])
    assert kept(table) == ["Ben", "Cy"]
    assert told(ben) == ["Ada keeps a seat for you at Whot."]
    assert is_offered(ben, table)
    assert (lobby(stranger), lobby(ben)) == ([], [table])
    with pytest.raises(Forbidden, match="kept for other players"):
        seating.join(table, stranger)
    seating.join(table, ben)
    assert (told(ben), is_offered(ben, table)) == ([], False)
    assert seating.join(table, cy).has_started


@pytest.mark.parametrize(
    ("names", "why"),
    [("Ben, Zde", "No member is called “Zde”"), ("Ben, Cy, Dee", "room for only 2 more")],
)
def test_a_refusal_invites_nobody_and_keeps_what_was_typed(table, ada, ben, cy, names, why):
    cast.player("Dee")
    page = invite(ada, table, names).text
    assert why in page
    assert f'value="{names}"' in page
    assert (kept(table), told(ben)) == ([], [])


def test_a_new_table_has_a_seat_for_each(ada, ben, cy):
    invite(ada, "new:nou", "Ben, Cy", pace="live")
    match = Match.objects.get()
    assert (match.size, match.is_private, match.pace, kept(match.pk)) == (
        3,
        True,
        "live",
        ["Ben", "Cy"],
    )
    assert "room for only 1 more" in invite(ada, "new:gwent", "Ben, Cy").text


def test_declining_frees_the_seat_and_tells_the_host(table, ada, ben):
    invite(ada, table, "Ben")
    for _ in range(2):
        cast.client_of(ben).post(f"/matches/{table}/invitations/decline/")
    assert (kept(table), told(ada), told(ben)) == ([], [IS_FREE], [])


def test_withdrawing_takes_the_notice_back(table, ada, ben):
    invite(ada, table, "Ben")
    cast.client_of(ada).post(f"/matches/{table}/invitations/withdraw/", {"name": "Ben"})
    assert (kept(table), told(ben), is_offered(ben, table)) == ([], [], False)


def test_an_unanswered_invitation_lapses_long_before_its_table(ada, ben, wait):
    table = open_table(ada, Plan(game="whot", players=2, pace="live")).id
    wait(minutes=55)
    invite(ada, table, "Ben")
    wait(minutes=14)
    assert kept(table) == ["Ben"]
    wait(minutes=2)
    assert (kept(table), told(ada), told(ben)) == ([], [IS_FREE], [])


@pytest.mark.parametrize("is_blocked_first", [True, False])
def test_to_a_blocked_host_it_looks_like_any_silence(table, ada, ben, wait, is_blocked_first):
    steps = [lambda: block(ben, ada), lambda: invite(ada, table, "Ben")]
    for step in steps if is_blocked_first else steps[::-1]:
        step()
    wait(days=1)
    assert (kept(table), told(ada), told(ben), is_offered(ben, table)) == (["Ben"], [], [], False)
    wait(days=1, minutes=1)
    assert (kept(table), told(ada)) == ([], [IS_FREE])


def test_nobody_is_asked_to_sit_with_one_who_blocks_them(table, ada, ben, cy):
    block(cy, ben)
    invite(ada, table, "Ben")
    seating.join(table, cy)
    assert (told(ben), is_offered(ben, table)) == ([], False)


def test_a_ban_and_a_deletion_free_the_seat(table, ada, ben, cy, desk, wait):
    invite(ada, table, "Ben, Cy")
    on_player(desk, ben, "ban", span="ever")
    delete_account(cy)
    wait(seconds=1)
    assert kept(table) == []


def test_the_hours_limit_counts_each_person(table, ada, ben, cy, monkeypatch):
    monkeypatch.setattr(invitations, "INVITATIONS_AN_HOUR", 1)
    answer = invite(ada, table, "Ben, Cy")
    assert (answer.status_code, kept(table)) == (429, [])
    assert "limit is 1 invitations an hour" in answer.text


def test_one_invited_across_a_block_cannot_tell_that_the_kept_seat_is_theirs(table, ada, ben, cy):
    seating.join(table, cy)
    block(cy, ben)
    invite(ada, table, "Ben")
    page = f"/matches/{table}/"
    assert "Kept for Ben" in cast.client_of(ada).get(page).text
    for seen in (cast.client_of(ben).get(it).text for it in (page, f"{page}screen/")):
        assert ("Kept for Ben" in seen, "Kept for an invited player" in seen) == (False, True)

import pytest

import games
from lobby.accounts.guests import new_guest
from lobby.matches import seating, states
from lobby.matches.models import Match
from lobby.matches.opening import Plan, open_table
from lobby.matches.rematch import ask_for_rematch
from lobby.notifications.models import Notice
from lobby.ratings.models import Rating
from lobby.refusals import Invalid
from tests import cast
from tests.lobby.api.conftest import Program

USUAL_RULES = [
    (name, options)
    for name in games.names()
    for options in [{}, *(dict(preset.options) for preset in games.get(name).presets)]
]


@pytest.mark.parametrize(
    ("asked", "is_rated"),
    [
        *(({"game": game, "options": options}, True) for game, options in USUAL_RULES),
        ({"game": "catan", "options": {"points": 10}}, True),
        ({"game": "catan", "options": {"points": 3}}, False),
        ({"game": "nou", "options": {"hand_size": 3}}, False),
        ({"rated": True}, True),
        ({"rated": None}, True),
        ({"rated": False}, False),
    ],
)
def test_a_table_says_whether_it_will_be_rated_and_keeps_its_word(ada, ben, asked, is_rated, wait):
    opened = Program(ada).open(**asked).json()
    started = Program(ben).post(f"/matches/{opened['id']}/join").json()
    cast.move(opened["id"], ben, "forfeit")
    wait(seconds=1)

    assert (opened["rated"], started["rated"]) == (is_rated, is_rated)
    assert Rating.objects.filter(played=1).count() == (2 if is_rated else 0)


@pytest.mark.parametrize(
    ("asked", "why"),
    [
        ({"game": "catan", "options": {"points": 3}}, "house rules"),
        ({"players": 3, "bots": 1}, "bots"),
        ({"rated": "yes"}, "rated"),
    ],
)
def test_a_rated_table_that_cannot_be_is_refused_with_the_reason(ada, asked, why):
    answer = Program(ada).open(**{"rated": True, **asked})
    assert (answer.status_code, why in answer.json()["detail"]) == (422, True)
    assert not Match.objects.exists()


def test_a_table_asked_to_be_rated_keeps_its_seats_for_members(ada):
    table = open_table(ada, Plan(game="whot", players=2, rated=True)).id
    with pytest.raises(Invalid, match="Only members"):
        seating.join(table, new_guest())
    with pytest.raises(Invalid, match="bots"):
        seating.add_bot(table, ada, "casual")
    assert len(states.load(table).chairs) == 1


def test_a_rated_table_does_not_start_early_into_house_rules(ada, ben):
    decks = games.get("nou").check_options({}, 9)["decks"]
    table = open_table(ada, Plan(game="nou", players=9, options={"decks": decks}, rated=True)).id
    seating.join(table, ben)
    with pytest.raises(Invalid, match="house rules"):
        seating.start_early(table, ada)


def test_a_table_is_friendly_for_as_long_as_a_guest_sits_at_it(ada):
    table, guest = open_table(ada, Plan(game="whot", players=3)).id, new_guest()
    assert not seating.join(table, guest).is_rated
    seating.leave(table, guest)
    assert states.load(table).is_rated


@pytest.mark.parametrize(("form", "word"), [({}, "Rated"), ({"friendly": "on"}, "Friendly")])
def test_the_lobby_and_the_waiting_room_say_what_the_form_chose(ada, client, form, word):
    room = cast.client_of(ada).post("/games/nou/", form, follow=True)
    assert f"a turn · {word}" in room.text
    assert f"a turn · {word}" in client.get("/").text


@pytest.mark.parametrize(
    ("plan", "is_rated"),
    [({}, True), ({"rated": False}, False), ({"options": {"hand_size": 3}}, False)],
)
def test_a_rematch_is_rated_if_the_match_was(ada, ben, plan, is_rated):
    first = cast.match(ada, ben, game="nou", **plan)
    cast.move(first, ada, "forfeit")
    assert seating.join(ask_for_rematch(first, ada, None, ""), ben).is_rated is is_rated


def test_a_friendly_challenge_says_so_before_it_is_accepted(ada, ben):
    posted = {"name": "Ben", "game": "whot", "pace": "live", "friendly": "on"}
    cast.client_of(ada).post("/challenges/", posted)
    notice, client = Notice.objects.get(player=ben), cast.client_of(ben)

    assert "Friendly" in notice.text
    for page in (client.get(notice.url), client.get("/quick-match/news/")):
        assert "· Friendly" in page.text
        assert "· Rated" not in page.text
    assert not seating.join(notice.match_id, ben).is_rated

from lobby.ratings.chart import chart_of
from lobby.ratings.leaderboards import leaders, standing_of
from tests import cast
from tests.lobby.queries import count_queries
from tests.lobby.ratings.results import beat, rate, rating_of, void


def test_equal_points_share_a_rank(ada, ben, cy):
    ratings = [rate(ada, 1700), rate(ben, 1700), rate(cy, 1699)]
    assert [(it.rating, it.rank) for it in leaders("whot", 10)] == [
        *zip(ratings, (1, 1, 3), strict=True)
    ]
    assert [standing_of(rating).rank for rating in ratings] == [1, 1, 3]


def test_a_leaderboard_leaves_out_the_inactive_and_the_provisional_and_marks_bots(client, ada, ben):
    rate(ada, 1900, sigma=8)
    rate(ben, 1900, game="nou")
    rate(cast.player("Banned", is_active=False), 1800)
    robot = rate(cast.player("Robot", is_bot=True), 1600)
    response = client.get("/leaderboards/whot/")
    assert [(it.rating, it.rank) for it in response.context["standings"]] == [(robot, 1)]
    assert '<span class="tag">Bot</span>' in response.text
    assert "still provisional" in cast.client_of(ada).get("/leaderboards/whot/").text


def test_more_leaders_take_no_more_queries(client):
    few = count_queries(client, "/leaderboards/")
    for number in range(12):
        rate(cast.player(f"P{number}"), 1500 + number)
    assert count_queries(client, "/leaderboards/") == few
    assert client.get("/leaderboards/").text.count('class="rank"') == 10


def test_an_unknown_game_has_no_leaderboard(client):
    assert client.get("/leaderboards/chess/").status_code == 404


def test_the_ending_offers_the_changes_until_the_match_is_voided(ada, ben):
    match_id, client = beat(ada, ben), cast.client_of(ben)
    address = f"/matches/{match_id}/ratings/"
    assert address in client.get(f"/matches/{match_id}/").text
    text = client.get(address).text
    assert all(part in text for part in ("<b>1421</b>", "−79", "Ada 1579", "Provisional", "+79"))
    void(match_id)
    assert address not in client.get(f"/matches/{match_id}/").text
    assert "No rating has changed." in client.get(address).text


def test_the_chart_runs_from_the_start_to_the_present_within_its_gridlines(ada, ben):
    beat(ada, ben)
    beat(ben, ada)
    chart = chart_of(rating_of(ada))
    assert [(dot.x, dot.points) for dot in chart.dots] == [(0, 1500), (50, 1579), (100, 1488)]
    assert chart.gridlines == [(1450, 100), (1500, 66.67), (1550, 33.33), (1600, 0)]
    assert chart.dots[1].y == 14


def test_a_voided_match_leaves_no_step_in_the_chart(ada, ben):
    first = beat(ada, ben)
    beat(ben, ada)
    void(first)
    assert [dot.points for dot in chart_of(rating_of(ada)).dots] == [1500, rating_of(ada).points]

import html
import re
from concurrent.futures.process import BrokenProcessPool
from unittest import mock

import pytest

import games
from lobby.accounts.guests import new_guest
from lobby.matches import rulings, states
from lobby.matches.records import record_of
from lobby.matches.writing import changing
from lobby.replays import allowances, reviews, searches
from lobby.work import processes, queue
from lobby.work.models import Job
from tests import cast
from tests.lobby.replays import dealt
from tests.pseudo import readable, unreached


def short_match(*people, moves=6, game="nou", **plan):
    match_id = dealt.play(dealt.match(*people, game=game, **plan), moves, "random")
    with changing(match_id) as change:
        rulings.forfeit(change, change.seats[0])
    return match_id


def ask(who, match_id):
    client = cast.client_of(who)
    return client.post(f"/matches/{match_id}/review/", headers={"HX-Request": "true"})


def take_steps(most=10_000):
    for _step in range(most):
        if not (jobs := queue.claim(reviews.REVIEW.lane, 1)):
            return
        queue.run(*jobs)


def progress(client, match_id):
    text = client.get(f"/matches/{match_id}/review/").text
    return int(re.search(r'<progress max="100" value="(\d+)"', text)[1])


@pytest.fixture
def over(ada, ben):
    return short_match(ada, ben)


def test_a_review_is_asked_for_once_made_in_steps_and_shown_to_all(
    client, ada, ben, over, monkeypatch
):
    monkeypatch.setattr(searches, "STEP_SECONDS", 0)
    for page in ("", "replay/"):
        assert f'action="/matches/{over}/review/"' in client.get(f"/matches/{over}/{page}").text
    assert (ask(ada, over).status_code, progress(client, over)) == (302, 0)
    take_steps(3)
    so_far = progress(client, over)
    ask(ben, over)
    assert 0 < so_far == progress(client, over) < 100
    assert Job.objects.get(kind="review").account == ada.pk
    take_steps()
    assert "Luck or play?" in client.get(f"/matches/{over}/review/").text
    polled = client.get(f"/matches/{over}/review/", headers={"HX-Request": "true"})
    assert polled["HX-Refresh"] == "true"
    assert not Job.objects.filter(kind="review")


@pytest.mark.parametrize("game", [it for it in games.names() if games.get(it).can_imagine])
def test_each_row_adds_up_and_every_word_is_translated(client, ada, ben, game, pseudo_language):
    match_id = short_match(ada, ben, game=game, moves=10)
    address, language = f"/matches/{match_id}/review/", {"Accept-Language": pseudo_language}
    pages = [client.get(address, headers=language)]
    ask(ada, match_id)
    pages.append(client.get(address, headers=language))
    take_steps()
    pages.append(client.get(address, headers=language))
    typed = ["Ada", "Ben", "Tabletop", "nou", "Whot", "Gwent"]
    assert [unreached(readable(page.text), typed) for page in pages] == [set()] * 3
    sums = client.get(address).text.split('id="sums"')[1].split("</table>")[0]
    figures = re.findall(r"<td>(?:<b>)?([-+]?\d+)", sums.replace("\N{MINUS SIGN}", "-"))
    rows = [[int(it) for it in figures[at : at + 5]] for at in (0, 5)]
    assert [sum(row[:4]) for row in rows] == [row[4] for row in rows] == [0, 100]


def test_a_win_thrown_away_is_shown_on_the_board_with_the_better_move(
    client, ada, ben, monkeypatch
):
    match_id = dealt.play(
        dealt.match(ada, ben, game="nou", options={"hand_size": 3}), level="strong"
    )
    *moves, winning = record_of(match_id)["moves"]
    match_id = dealt.match(ada, ben, game="nou", options={"hand_size": 3})
    with changing(match_id) as change:
        for it in [*moves, {**winning, "move": "take"}, {**winning, "move": "forfeit"}]:
            change.play(change.seats[it["seat"]], it["move"], "player")
    monkeypatch.setattr(searches, "EFFORT", 0.05)
    ask(ada, match_id)
    take_steps()

    report = client.get(f"/matches/{match_id}/review/").text
    [link] = re.findall(rf'class="review-mistake" href="(.*?move={len(moves)}&.*?)"', report)
    better = client.get(html.unescape(link)).text
    assert "<b>Better: 100%</b> Play the" in better
    assert re.search('id="prompt".*Instead: .* played the', better)
    played = client.get(html.unescape(link).replace("better", "played")).text
    assert re.search('id="prompt".* (took|drew) ', played)
    hidden = client.get(html.unescape(link) + "&view=spectator").text
    assert "Better:" not in hidden
    assert "Instead:" not in hidden


def test_a_running_match_has_no_review(ada):
    match_id = dealt.play(dealt.match(ada, game="nou", bots=["casual"]), 4)
    assert ask(ada, match_id).status_code == 403
    replay = cast.client_of(ada).get(f"/matches/{match_id}/replay/?review=on").text
    assert (reviews.find(match_id), "/review/" in replay) == (None, False)


def test_nor_has_a_game_that_cannot_imagine_or_too_long_a_match(client, ada, over, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_MOVES", 5)
    assert ask(ada, over).text == "A review can have at most 5 moves."
    monkeypatch.setattr(type(states.load(over).rules), "can_imagine", False)
    assert ask(ada, over).text == "nou has no reviews."
    assert "/review/" not in client.get(f"/matches/{over}/").text


@pytest.mark.usefixtures("wait")
def test_nobody_can_fill_the_queue(ada, ben, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_UNFINISHED", 1)
    monkeypatch.setattr(allowances, "REVIEWS_AN_HOUR", 2)
    first, *others = [short_match(ada, ben, moves=1) for _ in range(4)]
    assert [ask(ada, it).status_code for it in (first, others[0])] == [302, 409]
    assert [ask(new_guest(), it).status_code for it in others] == [302, 302, 429]


def test_a_lost_process_is_retried_and_a_fault_is_told(client, ada, over):
    ask(ada, over)
    with mock.patch.object(processes.BACKGROUND, "run", side_effect=BrokenProcessPool):
        take_steps()
    assert Job.objects.get(kind="review").attempts == 1
    Job.objects.update(due_at="2000-01-01T00:00Z")
    with mock.patch.object(processes.BACKGROUND, "run", side_effect=KeyError):
        take_steps()
    assert "could not be finished" in client.get(f"/matches/{over}/review/").text
    ask(ada, over)
    take_steps()
    assert reviews.finished(over)

"""Plays every lesson through, by every way that it allows."""

import re

import pytest

import games
from lobby.boards.registry import presenters
from lobby.lessons.progress import LEARNER, Progress

LONGEST_WORDS = 175
LESSONS = {game: it.lesson for game, it in presenters().items() if it.lesson}
CHAPTERS = [
    pytest.param(Progress(game, number), id=f"{game}-{number}")
    for game, lesson in LESSONS.items()
    for number in range(1, len(lesson.chapters) + 1)
]


def ends(progress):
    if progress.task is None:
        yield progress
        return
    assert progress.wanted, f"No legal move does this: {progress.task.asks}"
    for move in progress.wanted:
        yield from ends(progress.after(move))


def test_the_four_games_have_lessons():
    assert set(LESSONS) >= {"nou", "whot", "catan", "gwent"}


@pytest.mark.parametrize("start", CHAPTERS)
def test_every_way_through_a_chapter_reaches_its_end_and_the_last_is_won(start):
    results = [end.table.result for end in ends(start)]
    if start.next_chapter:
        assert results == [None] * len(results)
    else:
        assert all(result[LEARNER] == 1 and result.count(1) == 1 for result in results)


@pytest.mark.parametrize("start", CHAPTERS)
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_chapters_words_fit_a_phone(start, language):
    with games.language(language):
        tasks = [f"{task.tells} {task.asks}" for task in start.chapter.tasks]
        words = [*tasks, start.chapter.closing]
    assert [it for it in words if not 0 < len(it) <= LONGEST_WORDS] == []


@pytest.mark.parametrize("progress", CHAPTERS)
def test_what_a_german_is_told_to_type_makes_the_wanted_move(progress):
    with games.language("de"):
        while progress.task:
            after = progress.after(progress.examples[0])
            assert after.choices == (*progress.choices, 0)
            progress = after


@pytest.mark.parametrize("game", LESSONS)
def test_a_visitor_posts_a_whole_lesson_and_is_offered_a_bot(client, game):
    for number in range(1, len(LESSONS[game].chapters) + 1):
        address = f"/games/{game}/lesson/{number}/"
        while (page := client.get(address)).context["progress"].task:
            move = page.context["progress"].wanted[-1]
            address = client.post(f"{address}move/", {"move": move}).url
    assert "You can play" in page.text
    assert f'action="/games/{game}/"' in page.text


@pytest.mark.parametrize(
    ("place", "lit", "unlit"),
    [
        ("catan/lesson/3", ["catan-receive-ore"], ["catan-advance"]),
        ("catan/lesson/3-0", ["catan-propose"], ["catan-advance"]),
        ("gwent/lesson/1", [], ["gw-coin"]),
        ("gwent/lesson/3", ["gw-coin"], []),
        ("gwent/lesson/3-0", ["gw-mulligan-2"], ["gw-mulligan-1", "gw-keep"]),
        ("gwent/lesson/3-0-0", ["gw-keep"], ["gw-mulligan-1", "gw-mulligan-2"]),
    ],
)
def test_only_the_controls_that_a_task_wants_are_lit(client, place, lit, unlit):
    tags = dict(re.findall(r'<button id="([^"]+)"([^>]*)>', client.get(f"/games/{place}/").text))
    assert [it for it in (*lit, *unlit) if 'aria-disabled="true"' in tags[it]] == unlit

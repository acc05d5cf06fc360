"""All that the project's games say goes through the catalogue, and German can be typed at them."""

import re
from collections import Counter
from itertools import chain, islice

import pytest
from django.template.loader import render_to_string

import games
from games.core.catalogues import languages
from games.core.chance import Chance
from games.core.display import Question
from games.core.events import Names, sentences
from games.core.vocabulary import forms
from lobby.boards import drawing
from lobby.boards.registry import presenter_of
from lobby.languages import active
from lobby.matches import log
from lobby.matches.states import Chair
from tabletop.conformance import playouts
from tabletop.terminal.displays import display_of
from tests.pseudo import readable, unreached

BUILT_IN = [it for it in games.names() if type(games.get(it)).__module__.startswith("games.")]
TABLES = 30
MOMENTS_OF_A_KIND = 6
NAMES = [f"Игрок{seat}" for seat in range(10)]
# What is typed and is no word: a card such as "Qh", or an option's key such as "hand_size".
NO_WORDS = re.compile(r"\b[AJQKBC][shcd]\b|\b\w+_\w+\b")
COLOUR_TAGS = re.compile(r"(?<!\\)\[[^\[\]]*\]")

pytestmark = pytest.mark.parametrize("name", BUILT_IN)


@pytest.fixture
def in_pseudo(pseudo_language):
    with active.override(pseudo_language):
        yield


def missed(name, texts):
    """Each text that has English left in it, with those words."""
    own = [games.get(name).title]
    found = {text: unreached(NO_WORDS.sub("", text), own) for text in set(texts)}
    return {text: words for text, words in found.items() if words}


def names_for(table, reader):
    places = presenter_of(table.game.name).place_names(table.typed_view(reader))
    return Names(NAMES[: table.players], reader, places)


def endings_by_leaving(name):
    for table in playouts.tables(name, 5):
        while table.result is None:
            yield table, table.forfeit(table.state.remaining[0])[0]


def moments(name):
    """Tables just after a move, with every kind of event among them."""
    seen = Counter()
    for playout in playouts.playouts(name):
        for table, played in zip(islice(playout.tables(), 1, None), playout.played, strict=True):
            kinds = set(map(type, played.events))
            if any(seen[kind] < MOMENTS_OF_A_KIND for kind in kinds):
                seen.update(kinds)
                yield table, played
    yield from endings_by_leaving(name)


def test_the_declaration_and_the_lesson(name, in_pseudo):
    game, presenter = games.get(name), presenter_of(name)
    texts = [game.blurb, game.how_to_play, game.score_label, presenter.setup_label]
    texts += [presenter.command_example, *(str(label) for label, _url in presenter.pages)]
    for option in game.options:
        texts += [option.help, *map(option.describe, playouts.values_of(game, option))]
    texts += [text for preset in game.presets for text in (preset.title, preset.help)]
    for chapter in presenter.lesson.chapters:
        texts += [chapter.title, chapter.closing]
        texts += [text for task in chapter.tasks for text in (task.tells, task.asks)]
    assert missed(name, texts) == {}


def test_every_event_for_every_reader(name, in_pseudo):
    texts = []
    for playout in playouts.playouts(name):
        table = games.start(**playout.configuration)
        for reader in (None, 0, 1):
            names = names_for(table, reader)
            for played in [*playout.played[:60], *playout.played[-60:]]:
                texts += sentences(table.seen_by(played, reader), names)
    for table, played in moments(name):
        for reader in playouts.readers(table):
            texts += sentences(table.seen_by(played, reader), names_for(table, reader))
    assert missed(name, texts) == {}


def test_refusals_of_moves_from_other_moments_and_of_parts_of_them(name, in_pseudo):
    chance, by_kind = Chance.from_seed(name), {}
    for played in chain.from_iterable(it.played for it in playouts.playouts(name)):
        by_kind.setdefault(played.move.split()[0], []).append(played.move)
    texts = []
    for table in playouts.tables(name, TABLES):
        tried = [chance.choice(moves) for moves in by_kind.values() for _ in range(4)]
        tried += [" ".join(move.split()[:-1]) for move in tried[::2]]
        for move in [*dict.fromkeys(tried), "щ", " "]:
            try:
                playouts.copied(table).play([*table.waiting_for(), 0][0], move)
            except games.IllegalMove as refusal:
                # A refusal may quote what was typed.
                quoted = re.findall("[a-z]+", move)
                texts += [str(refusal)] if unreached(str(refusal), quoted) else [""]
    assert texts
    assert missed(name, texts) == {}


def test_the_board_its_prompts_and_its_advice(name, in_pseudo):
    presenter, texts = presenter_of(name), []
    sampled = ((table, None) for table in playouts.tables(name, TABLES))
    for table, played in chain(moments(name), sampled):
        chairs = [Chair(id=seat, name=NAMES[seat], number=seat) for seat in range(table.players)]
        entries = [log.entry_of_played(table.version, played, "player")] if played else []
        for seat in dict.fromkeys([*table.waiting_for()[:1], None]):
            moves, view = table.legal_moves(seat), table.typed_view(seat)
            sight = drawing.sight_of(table, seat, chairs, entries, legal_moves=moves)
            texts += [drawing.sentence(sight), *readable(drawing.board(sight)).splitlines()]
            texts += [presenter.describe_move(view, move) for move in moves[:3] + moves[-3:]]
            texts += [table.game.final_scores(view)[0], table.game.swing(view)[0]]
    texts += readable(drawing.hand(sight)).splitlines()
    assert missed(name, texts) == {}


def lines_of(question, depth=2):
    yield question.text
    for answer in list(question.answers.values())[:12]:
        yield answer.label
        if depth and isinstance(answer.then, Question):
            yield from lines_of(answer.then, depth - 1)


def test_the_terminal(name, in_pseudo):
    display = display_of(games.get(name))
    texts = [display.guide]
    for table in playouts.tables(name, TABLES):
        for seat in table.waiting_for()[:1]:
            view, moves = table.typed_view(seat), table.legal_moves(seat)
            names = names_for(table, seat)
            texts += [*display.picture(view), *display.header(view, names)]
            texts += [*display.hand(view, moves), *lines_of(display.menu(view, moves, names))]
    assert missed(name, (COLOUR_TAGS.sub("", text) for text in texts)) == {}


def test_the_rule_book(name, in_pseudo):
    page = render_to_string(
        presenter_of(name).template("rules.html"), {"presenter": presenter_of(name)}
    )
    assert missed(name, readable(page).splitlines()) == {}


@pytest.mark.parametrize("language", languages()[1:])
def test_no_typed_word_means_two_things_or_changes_a_canonical_move(name, language):
    vocabulary = games.get(name).vocabulary
    moves = {played.move for playout in playouts.playouts(name) for played in playout.played}
    for table in playouts.tables(name, TABLES):
        moves.update(*map(table.legal_moves, table.waiting_for()))
    with games.language(language):
        assert len(vocabulary.words) > 1
        assert all(map(forms, vocabulary.words))
        assert vocabulary.clashes() == []
        assert [move for move in moves if vocabulary.to_english(move) != move] == []


@pytest.mark.parametrize("language", languages()[1:])
def test_a_move_is_shown_in_the_readers_words_which_make_that_move(name, language):
    game = games.get(name)
    with games.language(language):
        english = {it.text for it in game.typed_words if it.text.title() not in forms(it)}
        for table in playouts.tables(name, TABLES):
            for seat in table.waiting_for():
                for move in table.legal_moves(seat):
                    typed = game.as_typed(move)
                    assert english.isdisjoint(typed.split())
                    assert not NO_WORDS.search(typed)
                    read = game.parse(table.state, seat, game.vocabulary.to_english(typed))
                    assert str(read) == move

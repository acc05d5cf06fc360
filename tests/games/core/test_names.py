from games.core.events import Names


def test_a_game_in_english_alone_can_build_its_sentences_from_parts():
    names = Names(["Ada", "Ben"], reader=1)
    parts = [(names.subject(seat), names.object(seat), names.possessive(seat)) for seat in (0, 1)]
    assert parts == [("Ada", "Ada", "Ada's"), ("You", "you", "your")]
    assert [names.subjects([0, 1]), names.subjects([1, 0])] == ["Ada and you", "You and Ada"]

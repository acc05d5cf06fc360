import games
from games.core.words import figure, listed, ordinal


def test_a_list_reads_as_english():
    assert [listed("a"), listed("ab"), listed("abc", "or")] == ["a", "a and b", "a, b or c"]


def test_ordinals_know_the_teens():
    numbers = (1, 2, 3, 4, 11, 12, 13, 21, 112)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"


def test_lists_and_numbers_follow_the_language():
    with games.language("de"):
        assert (listed("abc"), listed("ab", "or")) == ("a, b und c", "a oder b")
        assert (ordinal(2), figure(50_000.5)) == ("2.", "50.000,5")

from games.core.words import counted, listed, one, ordinal


def test_a_count_agrees_with_its_noun():
    assert [counted(n, "card") for n in (0, 1, 2)] == ["0 cards", "1 card", "2 cards"]
    assert counted(2, "city", "cities") == "2 cities"


def test_the_article_goes_by_sound():
    nouns = (1, 8, 11, 12, "ace", "Outrider", "unit")
    assert ", ".join(map(one, nouns)) == "a 1, an 8, an 11, a 12, an ace, an Outrider, a unit"


def test_a_list_reads_as_english():
    assert [listed("a"), listed("ab"), listed("abc", "or")] == ["a", "a and b", "a, b or c"]


def test_ordinals_know_the_teens():
    numbers = (1, 2, 3, 4, 11, 12, 13, 21, 112)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"

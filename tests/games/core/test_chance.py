from collections import Counter

import pytest

from games.core.chance import Chance

# From OpenSSL, for N = 0 and 1:
#   KEY=$(printf play:7 | sha256sum | cut -c1-64)
#   printf '\0\0\0\0\0\0\0\N' | openssl mac -macopt hexkey:$KEY BLAKE2BMAC
BLOCKS = (
    "7224427e 09d49461 e91ba255 a9b19025 6a8c9fdb 49ce67e9 e56fde26 f6fb19d7 "
    "9e218d35 a81abe43 c085b7e1 127356e7 c067d0eb 7e0d7efc e9381794 d5fa45f8 "
    "7d37aa3c e41b7381 a7778f49 a763de6e 2a29e556 d8ece461 92dba5fc 8c4cf847 "
    "401b5153 669e6b53 5f01eb92 0fe7046c df87fc2d e4a0a86d 0b61b881 1c1850bb "
)
WORDS = [int(word, 16) for word in BLOCKS.split()]


class Scripted(Chance):
    def __init__(self, *words):
        self.word = iter(words).__next__


def test_the_stream_is_keyed_blake2b_over_a_counter():
    chance = Chance.from_seed(7)
    assert [chance.word() for _ in range(32)] == WORDS


@pytest.mark.parametrize("drawn", [1, 15, 16, 31])
def test_the_stream_resumes_from_its_key_and_count(drawn):
    assert Chance(Chance.from_seed(7).key, drawn).word() == WORDS[drawn]


def test_a_shuffle_swaps_from_the_last_item_down():
    items = list("abcdef")
    Chance.from_seed(7).shuffle(items)
    # The first words, modulo 6, 5, 4, 3 and 2, pick the places 0, 1, 1, 2, 1.
    assert "".join(items) == "fdceba"


def test_a_word_that_would_favour_small_numbers_is_drawn_again():
    assert Scripted(4_294_967_290, 13).below(10) == 3
    assert Scripted(4_294_967_289, 13).below(10) == 9


def test_every_order_is_about_as_likely():
    chance, orders = Chance.from_seed(1), Counter()
    for _ in range(6000):
        chance.shuffle(items := [1, 2, 3])
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_seeds_and_purposes_have_streams_of_their_own():
    streams = [Chance.from_seed(7), Chance.from_seed(8), Chance.from_seed(7, "seating")]
    assert len({chance.word() for chance in streams}) == 3


def test_a_seed_reads_the_same_as_text():
    assert Chance.from_seed("7").word() == WORDS[0]


@pytest.mark.parametrize("bound", [0, -1, 2**32 + 1])
def test_a_bound_out_of_range_is_refused(bound):
    with pytest.raises(ValueError, match=str(bound)):
        Chance.from_seed(7).below(bound)


def test_a_redeal_mixes_the_piles_and_keeps_their_sizes():
    first, second = list(range(10)), list(range(10, 15))
    Chance.from_seed(1).redeal(first, second)
    assert (len(first), sorted(first + second)) == (10, list(range(15)))
    assert max(first) >= 10

"""The one source of chance in a match.

Python's `random` may shuffle differently in another version, and its state can be inferred from
its output. This stream is keyed BLAKE2b over a counter, so it does neither.
"""

import hashlib
import struct
from collections.abc import MutableSequence, Sequence
from typing import Self, TypeVar

T = TypeVar("T")
Seed = int | str

_WORDS_PER_BLOCK = 16
_WORD_RANGE = 1 << 32
_split_block = struct.Struct(f">{_WORDS_PER_BLOCK}I").unpack


class Chance:
    """A stream of 32-bit words, and unbiased draws made from them."""

    __slots__ = ("_block", "_block_number", "drawn", "key")

    def __init__(self, key: bytes, drawn: int = 0) -> None:
        self.key = key
        self.drawn = drawn
        self._block_number = -1
        self._block: tuple[int, ...] = ()

    @classmethod
    def from_seed(cls, seed: Seed, purpose: str = "play") -> Self:
        """Each purpose has a stream of its own, so drawing the seating does not shift the deal."""
        return cls(hashlib.sha256(f"{purpose}:{seed}".encode(errors="surrogatepass")).digest())

    def word(self) -> int:
        number, index = divmod(self.drawn, _WORDS_PER_BLOCK)
        if number != self._block_number:
            digest = hashlib.blake2b(number.to_bytes(8, "big"), key=self.key).digest()
            self._block, self._block_number = _split_block(digest), number
        self.drawn += 1
        return self._block[index]

    def below(self, n: int) -> int:
        """A whole number from 0 to n - 1, each equally likely."""
        if not 0 < n <= _WORD_RANGE:
            raise ValueError(f"Cannot draw a number below {n}.")
        # Words in the last, incomplete run of n would favour the small numbers.
        fair_range = _WORD_RANGE - _WORD_RANGE % n
        while (word := self.word()) >= fair_range:
            pass
        return word % n

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        """Fisher-Yates, from the last item down."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def redeal(self, *piles: list[T]) -> None:
        """Shuffle the piles together, and give each back as many as it had."""
        pool = [item for pile in piles for item in pile]
        self.shuffle(pool)
        for pile in piles:
            pile[:] = [pool.pop() for _ in pile]

"""A canonical move, in the words that the reader would type."""

import re

from games.core.vocabulary import Vocabulary, forms


def as_typed(move: str, vocabulary: Vocabulary) -> str:
    """The move as it is, if its translation would be read as anything else."""
    usual = {word.text: forms(word)[0] for word in reversed(vocabulary.words)}
    phrases = "|".join(map(re.escape, sorted(usual, key=len, reverse=True)))
    typed = re.sub(rf"(?<!\S)(?:{phrases})(?!\S)", lambda found: usual[found[0]], move)
    return typed if vocabulary.to_english(typed).casefold() == move.casefold() else move

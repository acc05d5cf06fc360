"""What a code looks like."""

import secrets
import unicodedata

# No vowels, so that no code is a word, and no two characters that look alike.
ALPHABET = "BCDFGHJKMNPRSTVWXZ3479"
LENGTH = 6
_MISREAD = str.maketrans("2568U", "ZSGBV")


def random_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read(typed: str) -> str:
    """In any letter case, and whatever stands between the characters."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    return "".join(filter(str.isalnum, plain)).translate(_MISREAD)


def halves(code: str) -> tuple[str, str]:
    return code[: LENGTH // 2], code[LENGTH // 2 :]

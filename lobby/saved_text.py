"""The text of a file, however an editor saved it."""

from charset_normalizer import from_bytes

# Left to choose among all code pages, it misreads short files, even some in UTF-8.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1250", "cp1252"]


def decode(data: bytes) -> str | None:
    """None if it is not text."""
    # The cards' English would outweigh a title's few letters, so the language is not weighed.
    match = from_bytes(data, cp_isolation=_ENCODINGS, language_threshold=1).best()
    return None if match is None else str(match)

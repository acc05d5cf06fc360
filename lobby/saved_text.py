"""The text of a file, however an editor saved it."""

import json


def decode(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte order mark, or else Windows' Western page."""
    try:
        # JSON's detector suits any text that has such a mark or begins with an ASCII character.
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")

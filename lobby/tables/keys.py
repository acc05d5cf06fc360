"""The key of a move made on a page."""


def page_key(version: int, text: str) -> str:
    """The same move from the same position is one move, whether it came from a double click, a
    second tab, a resent message or a form posted again."""
    return f"page:{version}:{text}"

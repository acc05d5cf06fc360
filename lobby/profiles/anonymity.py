"""The name that a deleted account is left with. Nobody can choose one like it."""

PREFIX = "deleted-"


def anonymous_name(player_id: int) -> str:
    return f"{PREFIX}{player_id}"


def is_deleted(name: str) -> bool:
    return name.startswith(PREFIX)

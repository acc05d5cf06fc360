"""Has open pages fetch their chat again. The hint holds no words, so it is the same for all."""

from lobby.live import broadcast


def refresh_table(match_id: str) -> None:
    broadcast.publish(broadcast.hint(broadcast.match_group(match_id), "chat"))


def refresh_reader(player_id: int) -> None:
    broadcast.publish(broadcast.hint(broadcast.player_group(player_id), "chat"))

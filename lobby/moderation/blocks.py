from lobby.access.blocks import block, blocked_ids

__all__ = ["block", "blocked_ids"]

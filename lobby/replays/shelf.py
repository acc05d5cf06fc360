from lobby.replays.timeline_cache import clear

__all__ = ["clear"]

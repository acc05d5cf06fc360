from lobby.replays.files import record_file

__all__ = ["record_file"]

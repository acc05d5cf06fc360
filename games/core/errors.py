"""The ways in which the engine says no."""


class SetupError(ValueError):
    """A table cannot be started as asked. The message names the part at fault."""


class IllegalMove(ValueError):
    """A move was refused and nothing changed. The message says why, in a player's words."""


class RecordError(ValueError):
    """A record or a dump cannot be read. The message names the move or the field."""

"""The sizes past which the engine refuses."""

MAX_MOVE_LENGTH = 200
MAX_MOVES = 50_000

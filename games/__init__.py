"""The rules of the games, as a plain Python library: no Django, no I/O and no clock.

Begin with `names()` and `start()`. docs/library.md has an example.
"""

from games.core.bots import Bot
from games.core.errors import IllegalMove, RecordError, SetupError
from games.core.i18n import language
from games.core.levels import LEVELS, bot
from games.core.records import replay
from games.core.registry import get, names
from games.core.table import Played, Table, imagine, restore, restore_json, start

__all__ = [
    "LEVELS",
    "Bot",
    "IllegalMove",
    "Played",
    "RecordError",
    "SetupError",
    "Table",
    "bot",
    "get",
    "imagine",
    "language",
    "names",
    "replay",
    "restore",
    "restore_json",
    "start",
]

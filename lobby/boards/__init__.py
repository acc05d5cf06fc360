"""How each game is shown. A game's board is a Django app: a folder here, or a package named by a
`tabletop.boards` entry point."""

import pkgutil
from importlib.metadata import entry_points


def board_apps() -> dict[str, str]:
    """Each app, and the name of its folder or entry point, which is its game's."""
    folders = (found.name for found in pkgutil.iter_modules(__path__) if found.ispkg)
    built_in = {f"{__name__}.{name}": name for name in folders}
    return built_in | {point.value: point.name for point in entry_points(group="tabletop.boards")}

"""How each game is shown. A game's board is a Django app with a `presenter` module: a folder here,
or a package named by a `tabletop.boards` entry point."""

import pkgutil
from importlib.metadata import entry_points


def board_apps() -> list[str]:
    built_in = [
        f"{__name__}.{found.name}" for found in pkgutil.iter_modules(__path__) if found.ispkg
    ]
    return built_in + [point.value for point in entry_points(group="tabletop.boards")]

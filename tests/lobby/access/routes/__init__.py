"""Who may use each address. Whatever has an owner here belongs to the seated player.

Each module has `PAGES`, and may have `SOCKETS`, `REDIRECTS_TO_REFUSE` and a function `things`,
which makes what its addresses name.
"""

from importlib import import_module
from pkgutil import iter_modules

_PARTS = [import_module(f"{__name__}.{it.name}") for it in iter_modules(__path__)]


def _merged(name):
    return {key: value for part in _PARTS for key, value in getattr(part, name, {}).items()}


PAGES = _merged("PAGES")
SOCKETS = _merged("SOCKETS")
REDIRECTS_TO_REFUSE = _merged("REDIRECTS_TO_REFUSE")


def with_own_things(named, seated, other):
    """`named`, and what each module adds to it."""
    for part in _PARTS:
        if hasattr(part, "things"):
            named = {**named, **part.things(named, seated, other)}
    return named

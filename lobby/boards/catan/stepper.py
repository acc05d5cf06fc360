"""The control for how many of a resource a move names."""

from typing import Literal

from games.catan.words import NONE_OF, RESOURCE_TITLES, amount
from games.core.i18n import _, lazy
from lobby.boards.regions import Region

_LABELS = {
    "give": (lazy("Give {resource}"), lazy("Give more {resource}"), lazy("Give less {resource}")),
    "get": (lazy("Get {resource}"), lazy("Get more {resource}"), lazy("Get less {resource}")),
    "take": (lazy("Take {resource}"), lazy("Take more {resource}"), lazy("Take less {resource}")),
    "discard": (
        lazy("Discard {resource}"),
        lazy("Discard more {resource}"),
        lazy("Discard less {resource}"),
    ),
}


class Stepper(Region, frozen=True):
    purpose: Literal["give", "get", "take", "discard"]
    resource: str
    most: int
    macro = "games/catan/macros.jinja#stepper"

    @property
    def labels(self) -> list[str]:
        """Of the list, of the step up and of the step down."""
        return [it.format(resource=RESOURCE_TITLES[self.resource]) for it in _LABELS[self.purpose]]

    @property
    def limit(self) -> str:
        """Why it goes no higher."""
        if self.purpose in ("get", "take"):
            return _("That is as many as you can ask for.")
        if not self.most:
            return _("You have {none}.", none=NONE_OF[self.resource])
        return _("You have only {amount}.", amount=amount(self.resource, self.most))

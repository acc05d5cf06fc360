"""Reads a set position into the typed form that a game declares for it."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from games.core.errors import SetupError
from games.core.i18n import _

T = TypeVar("T")


def read_position(position: Mapping[str, Any], form: type[T]) -> T:
    """A key whose value is null counts as left out."""
    given = {key: value for key, value in position.items() if value is not None}
    try:
        return msgspec.convert(given, form)
    except msgspec.ValidationError as error:
        raise SetupError(_("The position cannot be read: {error}", error=error)) from error

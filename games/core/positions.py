"""Reads a set position into the typed form that a game declares for it."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from games.core.errors import SetupError

T = TypeVar("T")


def read_position(position: Mapping[str, Any], form: type[T]) -> T:
    try:
        return msgspec.convert(position, form)
    except msgspec.ValidationError as error:
        raise SetupError(f"The position cannot be read: {error}") from error

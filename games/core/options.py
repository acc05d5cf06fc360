"""House rules. A game declares them once, and forms, the API and the terminal derive from that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from games.core.errors import SetupError
from games.core.i18n import Text, _, translated
from games.core.words import listed

Value = bool | int | str
Options = dict[str, Any]

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


@translated
@dataclass(frozen=True)
class Option:
    kind: ClassVar[str]

    key: str
    label: Text
    help: Text
    default: Value | None
    """None when it depends on the other options or the players; `Game.settle` fills it in."""

    def read(self, given: object) -> Value:
        """The value meant by `given`, which may be typed text."""
        raise NotImplementedError

    def describe(self, value: Any) -> str:
        return _("{option}: {value}", option=self.label, value=value)

    def _refusal(self, why: str, given: object, **blanks: object) -> SetupError:
        return SetupError(why.format(key=self.key, given=f"{given!r:.40}", **blanks))


@dataclass(frozen=True)
class Switch(Option):
    kind = "switch"

    def read(self, given: object) -> bool:
        value = _SWITCH_WORDS.get(given.strip().lower()) if isinstance(given, str) else given
        if not isinstance(value, bool):
            raise self._refusal(_("The option {key} must be true or false, not {given}."), given)
        return value

    def describe(self, value: bool) -> str:
        return (_("{option}: on") if value else _("{option}: off")).format(option=self.label)


@dataclass(frozen=True)
class Number(Option):
    kind = "number"

    low: int
    high: int

    def read(self, given: object) -> int:
        value = given
        if isinstance(given, str) and given.strip().isdecimal() and len(given) < 20:
            value = int(given)
        if type(value) is not int or not self.low <= value <= self.high:
            why = _("The option {key} must be a whole number from {low} to {high}, not {given}.")
            raise self._refusal(why, given, low=self.low, high=self.high)
        return value


@translated
@dataclass(frozen=True)
class Choice(Option):
    kind = "choice"

    choices: Mapping[str, Text]
    """Each value, with its name for players."""

    def read(self, given: object) -> str:
        value = given.strip().lower() if isinstance(given, str) else None
        if value is None or value not in self.choices:
            why = _("The option {key} must be {choices}, not {given}.")
            raise self._refusal(why, given, choices=listed(self.choices, "or"))
        return value

    def describe(self, value: str) -> str:
        return super().describe(self.choices[value])


@translated
@dataclass(frozen=True)
class Preset:
    """A named set of options, which the lobby offers beside the game's other presets."""

    key: str
    title: Text
    help: Text
    options: Mapping[str, Value] = field(default_factory=dict)


@translated
@dataclass(frozen=True)
class OptionGroup:
    """Options that few tables change. Forms fold them away under the title."""

    title: Text
    keys: Sequence[str]


def read_options(declared: Sequence[Option], given: object) -> Options:
    """Every declared option with its value: the one given, or else the default."""
    if given is None:
        given = {}
    if not isinstance(given, Mapping):
        raise SetupError(_("The options must be a mapping from names to values."))
    by_key = {option.key: option for option in declared}
    options: Options = {option.key: option.default for option in declared}
    for key, value in given.items():
        option = by_key.get(str(key).strip().lower())
        if option is None:
            if by_key:
                why = _("There is no option {given}. The options are {known}.")
            else:
                why = _("There is no option {given}. This game has none.")
            raise SetupError(why.format(given=f"{key!r:.40}", known=", ".join(by_key)))
        if value is not None:
            options[option.key] = option.read(value)
    return options

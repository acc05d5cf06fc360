"""Shades of an accent colour that keep text readable in both themes, by WCAG's contrast ratio."""

import colorsys
from dataclasses import dataclass
from functools import lru_cache

# From static/css/tokens.css: the grounds on which a link is hardest to read, and the bar's text.
DARKEST_LIGHT_GROUND = "#ede6d7"
LIGHTEST_DARK_GROUND = "#33301c"
ON_BAR = "#f7f4ea"
TEXT_CONTRAST = 5.5
"""Above WCAG's 4.5, since a row under the pointer is tinted."""
BAR_CONTRAST, DARK_BAR_CONTRAST = 10, 15
STEPS = 200


@dataclass(frozen=True)
class Palette:
    on_light: str = "#1f6b50"
    """For links and buttons in the light theme."""
    on_dark: str = "#5cc49a"
    bar: str = "#12352b"
    dark_bar: str = "#0b1411"


@lru_cache(maxsize=8)
def of(accent: str) -> Palette:
    if not accent:
        return Palette()
    return Palette(
        on_light=_shade(accent, DARKEST_LIGHT_GROUND, TEXT_CONTRAST),
        on_dark=_shade(accent, LIGHTEST_DARK_GROUND, TEXT_CONTRAST),
        bar=_shade(accent, ON_BAR, BAR_CONTRAST),
        dark_bar=_shade(accent, ON_BAR, DARK_BAR_CONTRAST),
    )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _shade(accent: str, against: str, ratio: float) -> str:
    """The accent, moved towards black or white no further than it must be."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(accent))
    end = 0 if _luminance(against) > 0.5 else 1
    levels = (lightness + (end - lightness) * step / STEPS for step in range(STEPS + 1))
    shades = (_hex(colorsys.hls_to_rgb(hue, level, saturation)) for level in levels)
    return next(shade for shade in shades if contrast(shade, against) >= ratio)


def _luminance(colour: str) -> float:
    red, green, blue = (
        it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: str) -> list[float]:
    return [it / 255 for it in bytes.fromhex(colour.removeprefix("#"))]


def _hex(channels: tuple[float, float, float]) -> str:
    return f"#{bytes(round(it * 255) for it in channels).hex()}"

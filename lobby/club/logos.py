"""Makes the site's icons of an uploaded logo. No byte of the upload itself is kept."""

import hashlib
from io import BytesIO
from typing import IO, Any

from PIL import Image, ImageDraw, ImageOps, ImageStat, UnidentifiedImageError

from games.core.i18n import _, lazy
from games.core.words import figure
from lobby.club.models import Icon
from lobby.refusals import Invalid, TooLarge

MAX_BYTES = 1_000_000
MAX_SIDE = 4000
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
NOT_A_PICTURE = lazy("A logo must be a PNG, JPEG, WebP or GIF file. Save an SVG as a PNG first.")

SIDE = 512
LIGHT, DARK = (255, 255, 255), (31, 39, 35)
SAFE_SHARE = 0.6
"""Of a maskable icon's side. A launcher may cut it to a circle."""

Colour = tuple[int, ...]


def icons_of(upload: IO[bytes]) -> dict[str, bytes]:
    """PNGs by name. It is too slow for a transaction."""
    logo = _read(upload)
    ground = _ground(logo)
    square = _centred(logo, ground, share=0.86 if _is_see_through(logo) else 1)
    rounded = square.copy()
    rounded.putalpha(_rounded_mask())
    return {
        "mark": _png(rounded, 96),
        "icon-192": _png(rounded, 192),
        "icon-512": _png(rounded, 512),
        "touch-180": _png(square, 180),
        "maskable-512": _png(_centred(logo, ground, SAFE_SHARE), 512),
    }


def store(icons: dict[str, bytes]) -> str:
    """In place of the present ones. Returns their version, which is empty for none."""
    Icon.objects.all().delete()
    Icon.objects.bulk_create(Icon(name, png) for name, png in icons.items())
    return hashlib.sha256(b"".join(icons.values())).hexdigest()[:16] if icons else ""


def _read(upload: IO[bytes]) -> Image.Image:
    data = upload.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TooLarge(_("A logo can be at most {size} MB.", size=MAX_BYTES // 1_000_000))
    too_wide = TooLarge(_("A logo can be at most {most} pixels a side.", most=figure(MAX_SIDE)))
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as opened:
            if max(opened.size) > MAX_SIDE:
                raise too_wide
            logo = ImageOps.exif_transpose(opened)
            if logo.mode == "I;16":  # Pillow would clip its greys to white.
                logo = logo.point(lambda grey: grey / 256)
            logo = logo.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_wide from None
    except UnidentifiedImageError:
        raise Invalid(NOT_A_PICTURE) from None
    except (OSError, SyntaxError, ValueError):
        raise Invalid(_("That picture is damaged or cut short. Save it anew.")) from None
    if (visible := logo.getbbox()) is None:
        raise Invalid(_("That picture is wholly transparent."))
    return logo.crop(visible)


def _is_see_through(logo: Image.Image) -> bool:
    return ImageStat.Stat(logo.getchannel("A")).extrema[0][0] < 255


def _ground(logo: Image.Image) -> Colour:
    """The logo's own background, or else one that it stands out from."""
    if not _is_see_through(logo):
        corner: Any = logo.getpixel((0, 0))
        return tuple(corner[:3])
    brightness = ImageStat.Stat(logo.convert("L"), logo.getchannel("A")).mean[0]
    return DARK if brightness > 190 else LIGHT


def _centred(logo: Image.Image, ground: Colour, share: float) -> Image.Image:
    scale = SIDE * share / max(logo.size)
    width, height = (max(1, round(side * scale)) for side in logo.size)
    fitted = logo.resize((width, height), Image.Resampling.LANCZOS)
    square = Image.new("RGB", (SIDE, SIDE), ground)
    square.paste(fitted, ((SIDE - width) // 2, (SIDE - height) // 2), fitted)
    return square


def _rounded_mask() -> Image.Image:
    mask = Image.new("L", (SIDE * 2, SIDE * 2))  # Drawn large, for smooth corners.
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius=SIDE // 3, fill=255)
    return mask.reduce(2)


def _png(icon: Image.Image, side: int) -> bytes:
    file = BytesIO()
    icon.resize((side, side), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()

from io import BytesIO

import pytest
from PIL import ExifTags, Image

from lobby.access import branding
from lobby.club import logos
from tests.lobby.club.pictures import opened, saved, upload

RED, BLUE = (255, 0, 0), (0, 0, 255)


def red_over_blue():
    picture = Image.new("RGB", (64, 64), BLUE)
    picture.paste(RED, (0, 0, 64, 32))
    return picture


def on_its_side():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Private"
    return saved(red_over_blue().rotate(90), "JPEG", exif=exif)


def animated(kind):
    return saved(red_over_blue(), kind, save_all=True, append_images=[Image.new("RGB", (64, 64))])


FORMS = {
    "rotated": on_its_side,
    "CMYK": lambda: saved(red_over_blue().convert("CMYK"), "JPEG"),
    "palette": lambda: saved(red_over_blue().convert("P")),
    "animated GIF": lambda: animated("GIF"),
    "animated PNG": lambda: animated("PNG"),
    "animated WebP": lambda: animated("WEBP"),
    "with a tail": lambda: saved(red_over_blue()) + b"<script>Private</script>",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_logo_looks_the_same_however_it_was_saved(form):
    png = logos.icons_of(BytesIO(FORMS[form]()))["touch-180"]
    assert opened(png).getpixel((40, 30)) == pytest.approx(RED, abs=8)
    assert opened(png).getpixel((40, 150)) == pytest.approx(BLUE, abs=8)
    assert b"Private" not in png


def test_deep_grey_stays_grey():
    png = logos.icons_of(BytesIO(saved(Image.new("I;16", (8, 8), 0x8000))))["mark"]
    assert opened(png).getpixel((48, 48)) == (128, 128, 128)


@pytest.mark.parametrize(("ink", "ground"), [("white", logos.DARK), ("black", logos.LIGHT)])
def test_a_transparent_logo_gets_a_ground_that_it_stands_out_from(ink, ground):
    frame = Image.new("RGBA", (64, 64), ink)
    frame.paste((0, 0, 0, 0), (8, 8, 56, 56))
    assert opened(logos.icons_of(BytesIO(saved(frame)))["mark"]).getpixel((48, 48)) == ground


REFUSED = {
    "at most 1 MB": lambda: saved(red_over_blue()).ljust(1_000_001),
    "at most 4,000 pixels": lambda: saved(Image.new("1", (4001, 1))),
    "Save an SVG as a PNG": lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>',
    "damaged or cut short": lambda: saved(red_over_blue())[:-60],
    "wholly transparent": lambda: saved(Image.new("RGBA", (8, 8))),
}


@pytest.mark.parametrize("why", REFUSED)
def test_a_bad_logo_is_refused_and_what_was_typed_stays(rebrand, why):
    page = rebrand(site_name="Meeples", logo=upload(REFUSED[why]())).text
    assert why in page
    assert 'value="Meeples"' in page
    assert branding.stored().name == ""

import json
import re
from itertools import product
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from PIL import Image

from lobby.access import branding, palette
from lobby.access.models import SiteSettings
from lobby.moderation.models import AuditEntry
from lobby.notifications.channels import push, webhooks
from lobby.notifications.digest import Digest
from lobby.notifications.models import Kind
from lobby.notifications.notices import notify
from tests import cast
from tests.lobby.club.pictures import opened, saved, upload
from tests.smtp import give_address, html_of, text_of

NAME = 'Würfel & "Co", <Köln>'
ESCAPED = "Würfel &amp; &quot;Co&quot;, &lt;Köln&gt;"


def test_the_name_takes_the_place_of_the_softwares_on_every_kind_of_page(rebrand, operator, ada):
    rebrand(site_name=NAME)
    table = f"/matches/{cast.match(ada, 'casual')}/"
    paths = ["/", table, "/admin/", "/nowhere/", "/notices/settings/", "/accounts/logout/"]
    for page in [render_to_string("500.html"), *(operator.get(it).text for it in paths)]:
        assert f"· {ESCAPED}</title>" in page
        assert "Tabletop" not in page
    assert AuditEntry.objects.get().detail == f"The club's name: none → {NAME}"


def test_the_name_costs_no_query(rebrand, django_assert_num_queries):
    rebrand(site_name=NAME)
    with django_assert_num_queries(0):
        assert branding.current().name == NAME


def test_mail_bears_the_name_and_the_colour(rebrand, smtp, client, ada, wait):
    rebrand(site_name=NAME, accent="#800000")
    give_address(ada)
    notify(ada, Kind.INVITATION, "Come and play.")
    client.post("/accounts/password/reset/", {"email": ada.email})
    wait(seconds=1)
    wait(minutes=10)
    reset, notice = smtp.take()
    assert f"your {NAME} account" in text_of(reset)
    for letter in (reset, notice):
        assert letter["Subject"].strip().startswith(f"[{NAME}] ")
        assert letter["From"].addresses[0].display_name == NAME
        assert ESCAPED in html_of(letter)
        assert "background:#800000" in html_of(letter)
        assert "Tabletop" not in html_of(letter) + text_of(letter)


def test_push_and_chat_bear_the_name(rebrand):
    rebrand(site_name="Meeples")
    digest = Digest.for_test()
    assert json.loads(push._payload(digest))["title"] == "A test notice · Meeples"
    for form in (webhooks._discord, webhooks._slack, webhooks._ntfy):
        assert "Meeples, for Ada" in str(form(digest, "Ada"))


def test_the_installed_app_has_the_look_even_where_only_members_get_in(rebrand, client):
    logo = upload(saved(Image.new("RGB", (300, 100), "red")))
    rebrand(site_name=NAME, accent="#000080", logo=logo)
    rebrand(site_name=NAME, accent="#000080")
    SiteSettings.objects.create(pk=1, is_members_only=True)
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["name"], manifest["theme_color"]) == (NAME, "#000080")
    for icon in manifest["icons"]:
        assert branding.stored().logo_version in icon["src"]
        picture = opened(client.get(icon["src"]).content)
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert picture.getpixel((96, 96)) == (255, 0, 0)
    assert "/club/accent/000080.css" in client.get("/accounts/login/").text
    assert "--bar: light-dark(#000080," in client.get("/club/accent/000080.css").text

    rebrand(accent="#000080", removes_accent="on", removes_logo="on")
    assert branding.current() == branding.Brand()


def test_a_colour_is_only_a_colour(rebrand):
    assert "A colour looks like" in rebrand(accent="red;}body{display:none").text


def test_contrast_is_wcags():
    assert palette.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert palette.contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


def test_any_accent_is_readable_on_every_ground_of_both_themes():
    css = Path(finders.find("css/tokens.css")).read_text().replace("#fff,", "#ffffff,")
    tokens = {name: pair for name, *pair in re.findall(r"--(\S+): light-dark\((\S+), (\S+)\)", css)}
    grounds = [tokens[it] for it in ("page", "surface", "sunken", "gold-wash", "on-primary")]
    on_bar = re.findall(r"--(?:on-felt|on-felt-muted|gold): (\S+);", css)
    for channels in product(["00", "55", "aa", "ff"], repeat=3):
        shades = palette.of(f"#{''.join(channels)}")
        pairs = [
            *((shades.on_light, light) for light, _ in grounds),
            *((shades.on_dark, dark) for _, dark in grounds),
            *product([shades.bar, shades.dark_bar], on_bar),
        ]
        assert len(pairs) == 16
        assert min(palette.contrast(*pair) for pair in pairs) >= 4.5, channels

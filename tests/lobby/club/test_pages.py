import pytest

from lobby.access.models import SiteSettings
from lobby.club import markdown
from lobby.club.models import Page
from lobby.moderation.models import AuditEntry
from tests import cast

ADD = "/admin/club/page/add/"


def write(operator, title, text="Be kind.", **more):
    return operator.post(ADD, {"title": title, "text": text, "reason": "Ours", **more})


def test_a_page_is_written_linked_and_deleted(operator, client):
    write(operator, "Über uns", "# Rules\r\n\r\nBe **kind**.\r\nAlways.")
    assert ">Über uns</a>" in client.get("/").text
    shown = "<h2>Rules</h2>\n<p>Be <strong>kind</strong>.<br>\nAlways.</p>"
    assert shown in client.get("/pages/über-uns/").text
    assert "Another page has that address." in write(operator, "über  UNS").text
    operator.post(f"/admin/club/page/{Page.objects.get().pk}/act/delete/", {"reason": "Old"})
    assert client.get("/pages/über-uns/").status_code == 404
    assert [str(it) for it in AuditEntry.objects.order_by("pk")] == [
        "Added a page",
        "Deleted a page",
    ]


def test_a_members_only_site_shows_visitors_only_its_public_pages(operator, client, ada):
    SiteSettings.objects.create(pk=1, is_members_only=True)
    write(operator, "Imprint", is_public="on")
    write(operator, "Door code")
    for path in ("/accounts/login/", "/pages/imprint/"):
        page = client.get(path).text
        assert "/pages/imprint/" in page
        assert "Door code" not in page
    for path in ("/pages/door-code/", "/pages/none/"):
        assert client.get(path).url.startswith("/accounts/login/")
    assert "Be kind." in cast.client_of(ada).get("/pages/door-code/").text


def test_a_line_break_counts_as_one_of_the_50_000_characters(operator):
    longest = "a\r\n" * 24_999 + "aa"
    assert "at most 50,000 characters, and has 50,001" in write(operator, "A", f"{longest}a").text
    write(operator, "A", longest)
    assert len(Page.objects.get().text) == 50_000
    assert len(AuditEntry.objects.get().detail) < 300


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <a href=x>",
        "[x](javascript:alert(1)) [x](JaVa&#83;cript:alert(1)) <javascript:alert(1)>",
        "[x](data:image/png;base64,AAAA) ![x](data:image/png;base64,AAAA) [x](intent://a)",
        "| a |\n| -: |\n| b |",
    ],
)
def test_markdown_gives_no_markup_or_link_that_could_run(text):
    assert not [it for it in ("<script", "<a ", "<img", "style=") if it in markdown.render(text)]


@pytest.mark.parametrize("url", ["https://example.org/", "mailto:a@example.org", "/a/?at=7:30"])
def test_ordinary_links_work(url):
    assert f'<a href="{url}">' in markdown.render(f"[x]({url})")


def test_visitors_and_members_are_welcomed(rebrand, client, operator):
    rebrand(welcome="Thursdays at **seven**.")
    for reader in (client, operator):
        assert "Thursdays at <strong>seven</strong>." in reader.get("/").text

"""`makemessages`, and the catalogues that a host adds."""

import httpx
import pytest
from babel.messages import pofile
from django.core.management import CommandError, call_command

from games.core import catalogues
from tabletop import translations
from tests.server import PLAIN_HTTP, Server, refusal

GREETING = 'msgid "Hello, {name}."\nmsgstr "%s"\n'


@pytest.fixture
def package(tmp_path):
    (tmp_path / "__init__.py").write_text('_("Hello, {name}.", name=f"{who}")')
    return tmp_path


def translate(path, texts):
    catalogue = catalogues.read(path)
    for english, text in texts.items():
        catalogue[english].string = text
    with path.open("wb") as file:
        pofile.write_po(file, catalogue)


def entries(path):
    return {it.id: it.string for it in catalogues.read(path) if it.id}


def test_a_new_language_lists_the_messages_of_every_kind_of_file(package, capsys):
    (package / "a.jinja").write_text('{{ ngettext("%(num)s die", "%(num)s dice", n) }}')
    (package / "b.html").write_text('{% translate "In a page" %}')
    (package / "c.js").write_text('toast(`${_("In a script")} ${name}`);')
    call_command("makemessages", "pt-br", package)
    assert entries(package / "locale/pt_BR.po") == {
        "Hello, {name}.": "",
        ("%(num)s die", "%(num)s dice"): ("", "", ""),
        "In a page": "",
        "In a script": "",
    }
    said = capsys.readouterr()
    assert "4 of 4 messages need work" in said.out
    assert said.err == ""


def test_an_update_keeps_translations_and_a_check_writes_nothing(package):
    path = package / "locale/fr.po"
    call_command("makemessages", "fr", package)
    translate(path, {"Hello, {name}.": "Salut, {name}."})
    call_command("makemessages", "fr", package, "--check")

    (package / "more.py").write_text('lazy("Hello again, {name}.")')
    with pytest.raises(CommandError, match="1 of 2 messages need work"):
        call_command("makemessages", "fr", package, "--check")
    assert len(entries(path)) == 1
    call_command("makemessages", "fr", package)
    assert entries(path) == {"Hello, {name}.": "Salut, {name}.", "Hello again, {name}.": ""}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "has no translation"),
        ("Salut.", "loses {name}"),
        ("Salut, {name} {nom}.", "has no blank {nom}"),
        ("Salut, {name} }.", "gains a brace"),
        ("Salut, <b>{name}</b>.", "changes the markup"),
    ],
)
def test_a_check_fails_and_names_the_message(package, capsys, text, fault):
    (package / "locale").mkdir()
    (package / "locale/fr.po").write_text(GREETING % text)
    with pytest.raises(CommandError, match="1 of 1"):
        call_command("makemessages", "fr", package, "--check")
    assert f"'Hello, {{name}}.' {fault}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("language", "folder", "why"),
    [
        ("french", ".", "not the code of a language"),
        ("en", ".", "needs no catalogue"),
        ("fr", "locale", "is no package"),
        ("fr", ".", r"fr\.po cannot be read"),
    ],
)
def test_what_cannot_be_updated_is_refused_and_left_alone(package, language, folder, why):
    (package / "locale").mkdir()
    (package / "locale/fr.po").write_text("Half a line")
    with pytest.raises(CommandError, match=why):
        call_command("makemessages", language, package / folder)
    assert [it.read_text() for it in (package / "locale").iterdir()] == ["Half a line"]


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("fr.po", b"Half a line", "cannot be read"),
        ("fr.po", (GREETING % "Salut, {name}.").encode("utf-16"), "Save it as UTF-8"),
        ("fr.po", (GREETING % "Hé, {name}.").encode("latin-1"), "Save it as UTF-8"),
        ("fr.po", (GREETING % "Salut, {nom}.").encode(), "loses {name}"),
        ("french.po", b"", "must be named after a language"),
        ("FR.po", b"", "must be named after a language"),
    ],
)
def test_a_hosts_broken_catalogue_is_named(tmp_path, monkeypatch, name, data, why):
    (tmp_path / name).write_bytes(data)
    monkeypatch.setattr(catalogues, "_folders", [catalogues.FOLDER, tmp_path])
    monkeypatch.setattr(translations.active, "available", catalogues.languages)
    with pytest.raises(CommandError, match=why) as error:
        translations.load()
    assert str(tmp_path / name) in str(error.value)


def test_a_broken_catalogue_stops_the_site_from_starting(tmp_path):
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale/fr.po").write_text("Half a line")
    assert f"{tmp_path}/locale/fr.po cannot be read" in refusal(tmp_path, "serve", "--port", "0")


def test_a_host_adds_a_language_which_is_read_before_the_first_request(tmp_path):
    server, path = Server(tmp_path), tmp_path / "locale/fr.po"
    server.manage("makemessages", "fr")
    translate(path, {"Open a record": "Ouvrir une partie", "The file is empty.": "C’est vide."})
    path.write_text(path.read_text("utf-8"), "utf-8-sig")  # As Notepad may save it
    path.with_name("._fr.po").write_bytes(b"\0\5")  # As a Mac may leave behind
    with server, httpx.Client(base_url=server.url, **PLAIN_HTTP) as web:
        path.unlink()
        (tmp_path / "compiled-locale").rename(tmp_path / "gone")
        (tmp_path / "compiled-locale").touch()  # Nothing can be written there now.
        web.headers["Accept-Language"] = "fr-CA"
        page = web.get("/records/").text
        assert '<html lang="fr"' in page
        assert "<h1>Ouvrir une partie</h1>" in page
        assert "Watch the replay" in page
        token = {"csrfmiddlewaretoken": page.split('csrfmiddlewaretoken" value="')[1][:64]}
        refused = web.post("/records/", data=token, files={"record": ("a.json", b" ")})
        assert "C’est vide." in refused.text


def test_every_message_of_the_project_has_its_german(capsys):
    call_command("makemessages", "de", check=True)

    assert ": 0 of " in capsys.readouterr().out

"""A German and an English player finish a match, and neither meets the other's language."""

import pytest
from playwright.sync_api import expect

import games
from games.nou.cards import DECK as NOU_CODES
from lobby.boards.registry import presenter_of
from tests.browser.chromium import SMALL_AND_STILL, type_move
from tests.browser.reading import strays, watch
from tests.server import Scene, Server

GERMAN, ENGLISH = "Adébáyọ̀", "Anna Maria"
LOCALES = {GERMAN: "de-DE", ENGLISH: "en-GB"}
GREETINGS = {GERMAN: "Viel Glück, Nachbarin!", ENGLISH: "Good luck, neighbour!"}
SHORT_OPTIONS = {"catan": {"points": 4}, "gwent": {}, "nou": {"hand_size": 3}, "whot": {}}
SEED = 1
# `expect` waits ever longer between its looks, which adds up over a match.
_SHOWS_VERSION = "version => document.getElementById('stage').dataset.version == version"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its lobby shows no names but these two."""
    with Server(tmp_path_factory.mktemp("site"), TABLETOP_MOVES_A_SECOND="1000") as server:
        yield server, {name: server.session(name) for name in LOCALES}


def enter(visit, site, name):
    server, sessions = site
    page = visit("about:blank", locale=LOCALES[name], **SMALL_AND_STILL)
    texts = watch(page)
    cookie, session = server.cookie(sessions[name]).split("=")
    page.context.add_cookies([{"name": cookie, "value": session, "url": server.url}])
    page.goto(server.url)
    return page, texts


def sit_down(host, friend, game):
    host.locator(f"#game-{game} .game-cover").click()
    for key, value in SHORT_OPTIONS[game].items():
        host.locator("details.fold summary").first.click()
        host.locator(f"[name=option_{key}]").fill(str(value))
    if len(games.get(game).players) > 1:
        host.locator("[name=players]").select_option("2")
    host.locator("[name=against][value=people]").click()
    expect(host.locator("#waiting-room")).to_be_visible()
    match_id = host.url.split("/")[-2]
    friend.locator(f"#open-{match_id} :is(button, a.button)").click()
    if presenter_of(game).setup_label:
        friend.locator(".unless-seated .button.primary").click()
    for page in (host, friend):
        expect(page.locator("#board")).to_be_visible()
    return match_id


def pick_from_the_list(page, move):
    """After a try that is refused."""
    type_move(page, "123456")
    expect(page.locator("#toasts")).not_to_be_empty()
    type_move(page, "?")
    page.locator(f'#legal-moves [value="{move}"]').click()


def play_to_the_end(server, scene, pages):
    sql = """SELECT username FROM matches_seat
        JOIN accounts_player ON player_id = accounts_player.id
        WHERE match_id = ? ORDER BY number"""
    names = [name for (name,) in server.query(sql, scene.id)]
    table, yet_to_pick = server.table(scene.id), set(names)
    bot = games.bot(table.game.name, "casual", seed=SEED)
    while table.result is None:
        seat = table.waiting_for()[0]
        name, legal = names[seat], table.legal_moves(seat)
        move = bot.choose(table.typed_view(seat), legal)
        if name in yet_to_pick and move in legal:
            yet_to_pick.remove(name)
            pick_from_the_list(pages[name], move)
        else:
            server.move(scene, name, move)
        table.play(seat, move)
        for page in pages.values():
            page.wait_for_function(_SHOWS_VERSION, arg=table.version)


@pytest.mark.parametrize(
    ("game", "host", "friend"),
    [
        ("catan", GERMAN, ENGLISH),
        ("gwent", ENGLISH, GERMAN),
        ("nou", ENGLISH, GERMAN),
        ("whot", GERMAN, ENGLISH),
    ],
    ids=SHORT_OPTIONS,
)
def test_neither_sees_a_word_of_the_others_language(site, visit, game, host, friend):
    server, sessions = site
    pages, seen = {}, {}
    for name in LOCALES:
        pages[name], seen[name] = enter(visit, site, name)
    match_id = sit_down(pages[host], pages[friend], game)
    server.run(f"from tests import cast; cast.deal_again({match_id!r}, {SEED})")
    for name, page in pages.items():
        page.reload()
        page.locator("#side-toggle").click()
        page.locator("#chat-text").fill(GREETINGS[name])
        page.keyboard.press("Enter")
        expect(page.locator("#side")).to_contain_text(GREETINGS[name])
        page.locator(".side-close").click()

    play_to_the_end(server, Scene(match_id, pages[host].url, sessions), pages)

    for page in pages.values():
        expect(page.locator("#ending")).to_be_visible()
        if not SHORT_OPTIONS[game]:  # House rules make a match friendly.
            expect(page.locator(".own-change")).to_be_visible()
    names = [*LOCALES, "Tabletop", "Whot", "nou", "Gwent"]
    typed = [*names, *GREETINGS.values()]
    assert strays(seen[GERMAN], "de", typed) == {}
    assert strays(seen[ENGLISH], "en", [*typed, *NOU_CODES]) == {}
    assert GREETINGS[ENGLISH] in strays(seen[GERMAN], "de", names)
    assert GREETINGS[GERMAN] in strays(seen[ENGLISH], "en", names)
    assert any(text.startswith("Du bist am Zug · ") for text in seen[GERMAN])
    assert any(text.startswith("Your turn · ") for text in seen[ENGLISH])


def test_a_stray_word_is_noticed_however_briefly_it_shows(site, visit):
    page, texts = enter(visit, site, GERMAN)
    page.evaluate(
        """async () => {
          document.title = "Your turn";
          document.querySelector("h3").ariaLabel = "Ada hat den robber versetzt";
          const toast = document.body.appendChild(document.createElement("p"));
          toast.textContent = "Uncatalogued";
          await null;
          toast.remove();
          await noteTexts([]);
        }"""
    )
    assert {"Your turn", "Ada hat den robber versetzt", "Uncatalogued"} <= set(strays(texts, "de"))
    assert "Schnelle Partie" in strays(texts, "en")

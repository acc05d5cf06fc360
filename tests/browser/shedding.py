"""Plays and measures the board that nou and Whot share."""

from playwright.sync_api import expect

import games
from tests.browser.chromium import (
    DESK,
    SMALL_AND_STILL,
    SMALL_PHONE,
    expect_version,
    overflow,
    sign_up,
)

SIDEWAYS = {"width": 844, "height": 390}
TABLET = {"width": 820, "height": 1180}
SCREENS = [SMALL_PHONE["viewport"], SIDEWAYS, TABLET, DESK["viewport"]]
LONG_NAMES = [f"Wolfgang_Amadeus_M{number:02}" for number in range(10)]

_FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const board = box(document.getElementById("board"));
  const faults = [], owners = ".place, .stock, .pile, .hand";
  const parts = all(".place-name, .place .avatar, .stock, .pile, .sign, .hand");
  for (const part of parts) {
    const { left, right, top, bottom } = box(part);
    const beyond = Math.max(
      board.left - left, right - board.right, board.top - top, bottom - board.bottom);
    if (beyond > 1) faults.push(`${part.className} is off the board`);
    for (const other of parts) {
      const it = box(other), isKin = part.closest(owners) === other.closest(owners);
      const across = Math.min(right, it.right) - Math.max(left, it.left);
      const down = Math.min(bottom, it.bottom) - Math.max(top, it.top);
      if (!isKin && Math.min(across, down) > 1)
        faults.push(`${part.className} meets ${other.className}`);
    }
  }
  for (const name of all(".place-name"))
    if (name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2)
      faults.push(`${name.textContent} is cut`);
  for (const button of all(".hand button, button.stock")) {
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = box(button);
    const isHit = ([right, down]) => button.contains(
      document.elementFromPoint(x + width / 2 + right, y + height / 2 + down));
    const isFree = [[0, 0], [-17, 0], [17, 0], [0, -14], [0, 14]].every(isHit);
    if (Math.min(button.offsetWidth, button.offsetHeight) < 44 || !isFree)
      faults.push(`${button.ariaLabel} is hard to touch`);
  }
  return faults;
}"""


def expect_to_fit_every_screen(page):
    """Nothing overlaps or is cut off, and each card can be touched. Motion must be reduced."""
    for screen in SCREENS:
        page.set_viewport_size(screen)
        faults = page.evaluate(_FAULTS)
        assert not faults, (screen, faults)
        assert overflow(page) == [0, 0], screen
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for screen in SMALL_PHONE["viewport"], DESK["viewport"]:
        page.set_viewport_size(screen)
        faults = page.evaluate(_FAULTS)
        assert not faults, ("large text", screen, faults)
    page.evaluate("document.documentElement.style.fontSize = ''")


def meet_in_the_lobby(visit, server, game, host_name, guest_name):
    """Two people sign up, one on a phone, and sit down. Returns their pages by name."""
    host = visit(server.url, **SMALL_AND_STILL)
    guest = visit(server.url, screen=SMALL_PHONE, reduced_motion="reduce")
    sign_up(host, host_name)
    sign_up(guest, guest_name)
    host.locator(f"#game-{game}").get_by_role("button", name="Open a table").click()
    guest.locator(".row", has_text=host_name).get_by_role("button", name="Join").click()
    for page in host, guest:
        expect_version(page, 0)
    return {host_name: host, guest_name: guest}


def click_move(page, move):
    button = page.locator(f'#board button[value="{move}"]').first
    if picker := button.evaluate("button => button.closest('[popover]')?.id"):
        page.locator(f'.hand [popovertarget="{picker}"]').first.click()
    button.click()


def play_to_the_end(server, game, pages, seed):
    """Each clicks what a strong bot would play. Returns the table, and the pages by seat."""
    match_id = next(iter(pages.values())).url.split("/")[-2]
    # The lobby's own deal could last hundreds of moves, or end in a tie.
    server.run(f"from tests import cast; cast.deal_again({match_id!r}, {seed})")
    for page in pages.values():
        page.reload()
    sql = """SELECT username FROM matches_seat JOIN accounts_player player ON player.id = player_id
             WHERE match_id = ? ORDER BY number"""
    seated = [pages[name] for (name,) in server.query(sql, match_id)]
    bot = games.bot(game, "strong", seed=0)
    clicked = []
    while (table := server.table(match_id)).result is None:
        [seat] = table.waiting_for()
        clicked.append(bot.choose(table.view(seat), table.legal_moves(seat)))
        click_move(seated[seat], clicked[-1])
        for page in seated:
            expect_version(page, len(clicked))
    assert server.moves(match_id) == clicked
    expect(seated[table.result.index(1)].locator(".ending-body > h2")).to_have_text("You won!")
    return table, seated

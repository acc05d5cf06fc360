from playwright.sync_api import expect

from tests.browser.chromium import PHONE, type_move

HOLD_THE_JOB = """
    CREATE TRIGGER hold AFTER INSERT ON work_job WHEN new.kind = 'rate_match'
    BEGIN UPDATE work_job SET due_at = '2999-01-01 00:00:00' WHERE id = new.id; END
"""
LET_IT_RUN = "from lobby.ratings.ledger import RATE_MATCH; RATE_MATCH.schedule({!r})"


def test_the_ending_shows_a_rating_that_is_worked_out_late(server, visit):
    scene = server.scene("Ada", "Ben")
    server.query(HOLD_THE_JOB)
    ada, ben = visit.at(scene, "Ada"), visit.at(scene, "Ben", PHONE)
    type_move(ada, "forfeit")
    expect(ben.locator("#ending")).to_contain_text("Working out the new ratings")
    server.query("DROP TRIGGER hold")
    server.run(LET_IT_RUN.format(scene.id))
    expect(ada.locator(".own-change")).to_contain_text("1421 −79")
    expect(ben.locator(".own-change")).to_contain_text("1579 +79")

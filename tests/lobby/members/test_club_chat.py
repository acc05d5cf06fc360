import pytest

from lobby.access.blocks import block
from lobby.access.models import SiteSettings
from lobby.chat.models import Line
from lobby.moderation.models import Report
from lobby.notifications import notices
from lobby.profiles.deletion import delete_account
from lobby.profiles.download import data_of
from tests import cast
from tests.lobby.moderation.acting import SCRIPTED, on_player, post


def say(author, text):
    return cast.client_of(author).post("/chat/club/", {"text": text}, headers=SCRIPTED)


def heard(reader):
    page = cast.client_of(reader).get("/chat/club/")
    return [said.line.text for said in page.context["chat"].lines]


def told(player):
    return [notice.text for notice in notices.of(player)]


def test_members_see_it_in_the_lobby_and_visitors_do_not(ada, ben, client):
    say(ada, "Thursday?")
    assert "Thursday?" in cast.client_of(ben).get("/").text
    assert "Thursday?" not in client.get("/").text


def test_the_operator_can_turn_it_off(ada, ben):
    say(ada, "Thursday?")
    SiteSettings.objects.update_or_create(pk=1, defaults={"has_club_chat": False})
    assert "chat-room" not in cast.client_of(ben).get("/").text
    assert say(ada, "Hello?").status_code == 404


@pytest.mark.parametrize("key", ["club-1", "club-", "table", "spectators"])
def test_no_other_key_is_a_room(ada, key):
    assert cast.client_of(ada).get(f"/chat/{key}/").status_code == 404


def test_blocks_and_mutes_hold(ada, ben, cy, desk):
    say(ada, "one"), say(ben, "two")
    block(ada, ben)
    on_player(desk, cy, "mute", span="ever")
    assert say(cy, "three").status_code == 403
    assert (heard(ada), heard(ben)) == (["one"], ["one", "two"])


def test_a_report_has_its_room_as_evidence_and_the_desk_hides_the_line(ada, ben, desk):
    cast.client_of(ben).post(f"/matches/{cast.match(ada, ben)}/chat/", {"text": "at a table"})
    say(ada, "before"), say(ben, "rude")
    line = Line.objects.get(text="rude")
    cast.client_of(ada).post(f"/chat/club/{line.pk}/report/", {"complaint": "abuse"})
    report = f"/admin/moderation/report/{Report.objects.get().pk}"
    page = desk.get(f"{report}/change/")
    assert [quote.text for quote in page.context["quotes"]] == ["before", "rude"]
    assert "Club chat" in page.text
    post(desk, f"{report}/act/settle/", outcome="upheld", hide="on", span="ever")
    assert heard(ada) == ["before"]
    restore = f"/admin/chat/line/{line.pk}/act/hide/"
    for address in ("/admin/chat/line/", f"/admin/accounts/player/{ben.pk}/change/"):
        assert restore in desk.get(address).text
    post(desk, restore, restore="on")
    assert heard(ada) == ["before", "rude"]


def test_a_mention_needs_an_at_sign_unless_one_has_just_spoken(ada, ben, cy, wait):
    dee = cast.player("Dee")
    say(dee, "Who plays?")
    say(ada, "@BEN, cy and dee")
    wait(seconds=20)
    assert told(ben) == told(dee) == ["Ada mentioned you in “Club chat”."]
    assert told(cy) == []
    heard(ben)
    assert (told(ben), len(told(dee))) == ([], 1)


def test_lines_are_downloaded_and_deleted(ada, ben):
    say(ada, "Thursday?")
    [line] = data_of(ada)["chat"]["chat"]
    assert (line["match"], line["room"], line["text"]) == (None, "club", "Thursday?")
    delete_account(ada)
    assert heard(ben) == []

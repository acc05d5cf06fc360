from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from lobby.access import blocks
from lobby.accounts.models import Player
from lobby.chat.lines import say
from lobby.chat.mentions import mentioned
from lobby.chat.models import Line
from lobby.notifications import notices
from lobby.notifications.models import ABOUT_CHAT, Preferences
from tests import cast

NEW_CHAT = "There is new chat in Whot with Ada."
MENTION = "Ada mentioned you in Whot with Ada."


def told(player):
    return [notice.text for notice in notices.of(player).filter(kind__in=ABOUT_CHAT)]


def is_marked(player):
    return "unread message" in cast.client_of(player).get("/").text


def test_a_line_marks_the_lobby_until_it_is_read(ada, ben, start, wait):
    match, client = start(ada, ben), cast.client_of(ben)
    first, second = say(match, ada, "hello"), say(match, ada, "anyone?")
    wait(seconds=15)
    client.get(f"/matches/{match}/chat/", headers={"HX-Request": "true"})
    assert "2 unread messages" in client.get("/").text
    assert (told(ben), told(ada), is_marked(ada)) == ([NEW_CHAT], [], False)

    client.post(f"/matches/{match}/chat/read/", {"line": first.pk})
    assert "1 unread message " in client.get("/").text
    client.post(f"/matches/{match}/chat/read/", {"line": second.pk + 1000})
    assert (told(ben), is_marked(ben)) == ([], False)

    say(match, ada, "still there?")
    assert is_marked(ben)
    client.get(f"/matches/{match}/chat/")
    wait(seconds=15)
    assert (told(ben), is_marked(ben)) == ([], False)


def test_a_long_talk_sends_one_message_and_a_mention_one_more(ada, ben, start, wait, service):
    match = start(ada, ben)
    service.hook(ben)
    for text, sent in (("hello", "new chat"), ("@ben, look", "mentioned you")):
        for _ in range(4):
            say(match, ada, text)
            wait(minutes=2)
        [message] = service.take()
        assert sent in str(message.body)
    assert told(ben) == [MENTION]


def test_in_a_live_match_only_a_mention_makes_a_notice(ada, ben, start, wait):
    match = start(ada, ben, pace="live", turn_seconds=60)
    for text, expected in (("a bent card", []), ("Ben!", [MENTION])):
        say(match, ada, text)
        wait(seconds=15)
        assert told(ben) == expected


@pytest.mark.parametrize("how", ["blocked", "hidden", "erased"])
def test_a_line_that_is_not_shown_takes_its_mark_and_notice_along(ada, ben, start, wait, how):
    say(start(ada, ben), ada, "Ben is a turnip")
    wait(seconds=15)
    assert told(ben) == [MENTION]
    {
        "blocked": lambda: blocks.block(ben, ada),
        "hidden": lambda: Line.objects.update(is_hidden=True),
        "erased": lambda: Line.objects.all().delete(),
    }[how]()
    assert (told(ben), is_marked(ben)) == ([], False)


def test_spectators_reach_no_player_and_players_no_spectator(ada, ben, cy, start, wait):
    match = start(ada, ben)
    say(match, cy, "Ada, play the circle")
    say(match, ada, "hello Cy")
    wait(seconds=15)
    assert (told(ada), is_marked(ada), told(cy)) == ([], False, [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("ANNA's turn", {"Anna"}),
        ("anna maria?", {"Anna Maria"}),
        ("Anna Maria and @Anna.", {"Anna", "Anna Maria"}),
        ("savannah, Anna2", set()),
        ("该小明了", {"小明"}),
    ],
)
def test_a_mention_is_a_whole_name(text, names):
    players = [
        Player(pk=pk, username=it) for pk, it in enumerate(["Anna", "Anna Maria", "小明"], 1)
    ]
    assert {player.username for player in mentioned(text, players)} == names


def test_an_upgrade_leaves_old_chat_read_and_a_silent_channel_silent(ada, ben, start):
    say(start(ada, ben), ada, "long ago")
    Preferences.objects.create(player=ben, muted=["mail:your-turn"])
    editor = SimpleNamespace(connection=connection)
    import_module("lobby.chat.migrations.0003_earlier_chat_is_read").mark_all_read(apps, editor)
    silence = import_module("lobby.notifications.migrations.0003_silent_channels_stay_silent")
    silence.mute_the_new_kinds(apps, editor)
    assert not is_marked(ben)
    assert [Preferences.of(ben).wants(it, "chat") for it in ("mail", "push")] == [False, True]

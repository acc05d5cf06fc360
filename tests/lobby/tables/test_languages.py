"""The lobby and the table in each reader's language."""

import json
from datetime import timedelta

from django.utils import timezone

import games
from lobby.accounts.guests import new_guest
from lobby.holidays import away
from lobby.languages import active
from lobby.matches import bot_names, consent, rulings, seating
from lobby.matches.moves import make_move
from lobby.matches.opening import Plan, open_table
from lobby.matches.rematch import ask_for_rematch
from lobby.matches.writing import changing
from lobby.matchmaking import challenges, seeking
from lobby.notifications.models import Notice
from tests import cast
from tests.pseudo import readable, unreached
from tests.sockets import hear, open_socket, send_move


def read(player, path, language="de"):
    answer = cast.client_of(player).get(path, headers={"Accept-Language": language}, follow=True)
    return " ".join(readable(answer.text).split())


def test_no_word_of_the_lobby_or_a_table_is_out_of_reach(ada, ben, cy, pseudo_language):
    away.begin(ada, 2)
    away.begin(ben, 3, timezone.now().date() + timedelta(days=5))
    waiting = open_table(ada, Plan(game="whot", players=5, timeout_forfeits=True)).id
    seating.join(waiting, ben)
    seating.add_bot(waiting, ada, "strong")
    calling = open_table(ada, Plan(game="gwent", players=2, pace="live")).id
    seating.join(calling, ben)
    running, paused, over = (cast.match(ada, ben, "casual") for _ in range(3))
    consent.ask_for_pace(running, ada, "live", 30)
    with changing(paused) as change:
        rulings.give_seat_to_bot(change, change.seats[1])
        rulings.pause(change)
    cast.move(over, ada, "forfeit")
    with changing(over) as change:
        rulings.declare(change, [3, 2, 1])
    rematch = ask_for_rematch(over, ada, None, "")
    challenge = challenges.issue(ben, ada, Plan(game="gwent", players=2))
    seek = seeking.ask(ada, "catan", "turn", 3)

    tables = [waiting, calling, running, paused, over, rematch, challenge.pk]
    paths = ["/", "/games/whot/", "/games/gwent/", f"/matches/{running}/moves/"]
    paths += [f"/matches/{it}/" for it in tables]
    pages = [(who, path) for who in (ada, ben, cy) for path in paths]
    pages += [(ada, it.get_absolute_url()) for it in (challenge, seek)]
    names = ["Ada", "Ben", "Cy", "Tabletop", "Whot", "nou", "Gwent"]
    for who, path in pages:
        text = read(who, path, pseudo_language)
        assert unreached(text, names) == set(), path


def test_a_bot_has_a_name_in_each_language_and_one_for_programs(ada, monkeypatch):
    monkeypatch.setattr(bot_names, "pick", lambda taken: "Badger")
    with active.override("de"):
        match = cast.match(ada, "casual")
        over = cast.move(match, ada, "forfeit")
    assert "Dachs hat gewonnen. Du hast aufgegeben." in read(ada, f"/matches/{match}/")
    assert "Badger won. You resigned." in read(ada, f"/matches/{match}/", "en")
    assert [chair.name for chair in over.chairs] == ["Ada", "Badger"]


def test_a_guest_who_sat_down_in_german_is_a_guest_to_an_english_reader(ada):
    table = open_table(ada, Plan(game="nou", players=3)).id
    with active.override("de"):
        guest = seating.join(table, new_guest()).chairs[1]
    assert (guest.name[:6], guest.shown_name[:6]) == ("Guest-", "Guest-")
    assert "Gast-" in read(ada, f"/matches/{table}/")


def test_a_bot_takes_no_name_that_a_player_has_in_another_language():
    with games.language("de"):
        others = [str(bot_names.shown(it)) for it in bot_names._NAMES if it != "Heron"]
    assert bot_names.pick(others) == "Heron"


def test_resigning_in_german_is_never_stale(ada, ben):
    match = cast.match(ada, ben)
    with active.override("de"):
        assert make_move(match, ben, "aufgeben", 99, "key").is_over


def test_a_challenge_made_in_one_language_is_read_in_another(ada, ben):
    with active.override("de"):
        challenges.issue(ada, ben, Plan(game="catan", players=3, options={"points": 8}))
    notice = Notice.objects.get(player=ben)
    assert notice.text.startswith("Ada challenges you to ")
    assert notice.text.endswith(" (3 days a turn · Friendly · Classic · Points to win: 8).")
    with active.override("de"):
        assert "heraus (3 Tage pro Zug · Ungewertet · " in notice.text
        assert "Points" not in notice.text


def test_two_players_and_a_spectator_each_read_their_own_language(server):
    scene = server.scene("Greta", "Owen", position=cast.SHORT_GAME)
    path = f"/matches/{scene.id}/socket/?language="
    with (
        open_socket(server, path + "de", scene.sessions["Greta"]) as greta,
        open_socket(server, path + "en", scene.sessions["Owen"]) as owen,
        open_socket(server, path + "de") as german,
        open_socket(server, path + "no-such") as english,
    ):
        for socket in (greta, owen, german, english):
            hear(socket, "update")
        assert send_move(german, "market", 0)["why"] == "Du hast keinen Platz an diesem Tisch."
        assert send_move(english, "market", 0)["why"] == "You have no seat at this table."
        greta.send(json.dumps({"type": "move", "move": "circle 3", "version": 0}))
        for socket, logged, prompted in [
            (greta, "Du hast", "Warten auf Owen."),
            (owen, "Greta played", "Go to market."),
            (german, "Greta hat", "Warten auf Owen."),
            (english, "Greta played", "Waiting for Owen."),
        ]:
            update = hear(socket, "update")
            assert logged in update["log"]
            assert prompted in "".join(update["regions"].values())


def test_lobbies_that_share_a_batch_keep_their_own_languages(server):
    release = server.get().text.split("release=")[1].split('"')[0]
    path = f"/socket/?lobby=1&release={release}&language="
    with open_socket(server, path + "de") as german, open_socket(server, path + "en") as english:
        for socket in (german, english):
            hear(socket, "update")
        server.post("/games/nou/", server.session("Hosting"))
        for socket, terms in [(german, "3 Tage pro Zug"), (english, "3 days a turn")]:
            while "Hosting" not in (rows := "".join(hear(socket, "update")["regions"].values())):
                pass
            assert terms in rows

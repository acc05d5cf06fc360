import games
from lobby.replays.advice import describe
from tests import cast
from tests.lobby.replays import dealt
from tests.pseudo import readable, unreached

TYPED = ["Ada", "Ben", "Cy", "Tabletop", "Whot", "nou", "Ada word", "Ben word", "Cy word"]


def read(client, address, language):
    page = client.get(address, headers={"Accept-Language": language}, follow=True)
    return readable(page.text)


def test_no_page_of_a_replay_has_text_beyond_the_catalogue(client, ada, ben, pseudo_language):
    over = dealt.play(dealt.match(ada, ben, bots=["casual"]))
    running = dealt.play(dealt.match(ada, bots=["casual"], secret="6" * 64), 3)
    client.force_login(ada)
    for address in (
        *(
            f"/matches/{over}/replay/?move={move}&view={view}&advice=on"
            for move in (0, 5, 9999)
            for view in ("", "all", "spectator")
        ),
        f"/matches/{over}/replay/?move=-",
        f"/matches/{over}/proof/",
        f"/matches/{over}/hint/",
        f"/matches/{running}/replay/",
        f"/matches/{running}/hint/",
        "/records/",
        f"/records/{'0' * 24}/",
    ):
        assert unreached(read(client, address, pseudo_language), TYPED) == set(), address


def test_nor_has_an_upload_or_its_check(client, upload, record, pseudo_language):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = pseudo_language
    unsigned = {key: it for key, it in record.items() if key != "signature"}
    for given in (record, unsigned, games.start("whot", 2, 1).record()):
        for page in (upload(given), upload(given, check="")):
            assert page.status_code == 200
            assert unreached(readable(page.text), TYPED) == set()
    for given in (b" ", b"\xff", {**record, "seed": "0"}, {**record, "result": [1, 1, 1]}):
        page = upload(given)
        assert "record-error" in page.text
        assert unreached(readable(page.text), TYPED) == set()


def test_one_replay_is_read_in_two_languages(client, finished, record):
    winner = record["names"][record["result"].index(1)]
    address = f"/matches/{finished}/replay/?move=9999"
    for language, words in ("de", "hat gewonnen."), ("en", "won."), ("de", "hat gewonnen."):
        assert f"{winner} {words}" in read(client, address, language)
    assert "3 Wörtern der Spieler" in read(client, f"/matches/{finished}/proof/", "de")


def test_a_record_is_the_same_in_every_language_but_its_names_are_shown_in_each(client, upload, db):
    guest = cast.player("Guest-1234", is_guest=True)
    address = f"/matches/{dealt.play(dealt.match(guest, bots=['casual']))}/record/"
    english, german = (client.get(address, headers={"Accept-Language": it}) for it in ("en", "de"))
    assert german.content == english.content
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    assert "Sicht von Gast-1234" in upload(english.content).text


def test_a_move_that_no_list_holds_is_told_in_the_readers_words():
    with games.language("de"):
        told = describe(games.start("catan", 2, 1), 0, "offer 2 wool for 1 ore")
    assert told == "Biete 2 Wolle für 1 Erz"

import json
import subprocess

import pytest

import games
from lobby.matches import deal, rulings, signatures
from lobby.matches.records import record_of
from lobby.matches.writing import changing
from tests import cast
from tests.lobby.replays import dealt
from tests.server import MANAGE, environment


@pytest.fixture
def running(ada, ben, cy):
    return dealt.play(dealt.match(ada, ben, cy), 4)


@pytest.mark.parametrize("game", games.names())
def test_a_match_played_to_its_end_checks_out(verify, ada, game):
    record = record_of(dealt.play(dealt.match(ada, game=game, bots=["casual"])))
    said = verify(record, "--key", signatures.public_key())
    assert said.count("\nok ") == 5
    assert f"{len(record['moves'])} moves replayed" in said


def test_the_seating_puts_each_player_beside_their_own_word(verify, record):
    assert record["names"] != ["Ada", "Ben", "Cy"]
    said = verify(record)
    for name, arrival in ("Ada", "1st"), ("Ben", "2nd"), ("Cy", "3rd"):
        seat = record["names"].index(name)
        assert f"Seat {seat}: {name}, who sat down {arrival}, with the word {name} word" in said


def reseeded(record):
    """Another word, with the seed that goes with it."""
    record["proof"]["words"][0] = "another"
    record["seed"] = deal.seed(record["proof"]["secret"], record["proof"]["words"])


TAMPERING = {
    "seed": (lambda it: it.update(seed="0" * 64), "seed is not the hash"),
    "word": (lambda it: it["proof"].update(words=["a", "b", "c"]), "seed is not the hash"),
    "order of words": (lambda it: it["proof"]["words"].reverse(), "seed is not the hash"),
    "word and seed": (reseeded, r"Move \d+ .* is refused"),
    "secret": (lambda it: it["proof"].update(secret="0" * 64), "not proof.commitment"),
    "commitment": (lambda it: it["proof"].update(commitment="0" * 64), "not proof.commitment"),
    "short secret": (lambda it: it["proof"].update(secret="0"), r"\$\.proof\.secret"),
    "two lines in a word": (lambda it: it["proof"].update(words=["a\nb", "", ""]), "one line"),
    "a word too few": (lambda it: it["proof"]["words"].pop(), "proof.words needs an entry"),
    "no proof": (lambda it: it.pop("proof"), "proof is missing"),
    "no ending": (lambda it: it.pop("ending"), "ending is missing"),
    "result": (lambda it: it.update(result=[1, 1, 1]), "but the moves give"),
    "no result": (lambda it: it.pop("result"), "result is missing"),
    "called declared": (lambda it: it.update(ending="declared"), "to its end"),
    "called aborted": (lambda it: it.update(ending="aborted", result=None), "to its end"),
    "called voided": (lambda it: it.update(ending="voided"), "must be null"),
    "stand-in": (lambda it: it.update(stand_ins=[it["result"].index(1)]), "but the moves give"),
    "no such stand-in": (lambda it: it.update(stand_ins=[3]), "stand_ins must list"),
    "move": (lambda it: it["moves"][4].update(move="play moon 3"), "Move 5 "),
    "last move dropped": (lambda it: it["moves"].pop(), "do not end the game"),
    "move added": (lambda it: it["moves"].append(it["moves"][0]), "The game is over"),
    "position": (
        lambda it: it.update(position={"hands": [["star 1"]] * 3, "top": "star 7"}),
        "position replaces the deal",
    ),
}


@pytest.mark.parametrize("part", TAMPERING)
def test_a_changed_record_fails_with_the_reason(verify, record, part):
    tamper, reason = TAMPERING[part]
    tamper(record)
    with pytest.raises(SystemExit, match=reason):
        verify(record)


def test_the_commitment_and_word_that_a_player_saw_are_compared(verify, record):
    commitment = record["proof"]["commitment"]
    assert commitment in verify(record, "--commitment", commitment.upper(), "--word", "Ben word")
    with pytest.raises(SystemExit, match="commitment that you gave"):
        verify(record, "--commitment", "0" * 64)
    with pytest.raises(SystemExit, match="word that you gave"):
        verify(record, "--word", "Ben")


def test_a_declared_result_passes_but_is_not_called_proved(verify, running):
    with changing(running) as change:
        rulings.declare(change, [2, 1, 2])
    record = record_of(running)
    assert "note  Result: The file says that the staff declared it" in verify(record)
    with pytest.raises(SystemExit, match="give each seat a place"):
        verify({**record, "result": [2, 1, 9]})


def test_an_aborted_match_passes_with_no_result(verify, running):
    with changing(running) as change:
        rulings.abort(change)
    assert "note  Result: The file says that the match was called off" in verify(record_of(running))


def test_a_voided_match_passes_with_no_result(verify, finished):
    with changing(finished) as change:
        rulings.void(change)
    assert "voided by the staff" in verify(record_of(finished))


@pytest.mark.parametrize("with_leaver", [False, True])
@pytest.mark.parametrize("absent", range(3))
def test_stand_ins_are_placed_as_the_site_places_them(verify, running, absent, with_leaver):
    with changing(running) as change:
        rulings.give_seat_to_bot(change, change.seats[absent])
        if with_leaver:
            rulings.forfeit(change, change.seats[absent - 1])
    record = record_of(dealt.play(running))
    assert record["result"][absent] == max(record["result"])
    is_by_play = games.replay(record).result == record["result"]
    assert ("was standing in" in verify(record)) != is_by_play


def test_a_match_with_no_word_is_only_proved_unaltered(verify, ada):
    secret = "7" * 64
    table = games.start("whot", 2, deal.seed(secret, ["", ""]))
    table.forfeit(0)
    proof = {"commitment": deal.commitment(secret), "secret": secret, "words": ["", ""]}
    record = {**table.record(), "result": [2, 1], "ending": "played", "proof": proof}
    assert "the server could have picked it" in verify(record)


def test_a_word_whose_accent_an_editor_split_off_fails_and_says_so(verify, record):
    record["seed"] = deal.seed(record["proof"]["secret"], ["caf\u00e9", "", ""])
    record["proof"]["words"] = ["cafe\u0301", "", ""]
    with pytest.raises(SystemExit, match="accents"):
        verify(record)


def test_a_record_from_the_library_is_replayed_and_said_to_have_no_proof(verify):
    record = games.start("whot", 2, position=cast.SHORT_GAME).record()
    assert "has no proof" in verify(record)
    with pytest.raises(SystemExit, match="commitment that you gave"):
        verify(record, "--commitment", "0" * 64)


def test_an_entry_that_stands_for_several_moves_is_refused(verify):
    record = games.start("nou", 2, 1).record()
    record["moves"] = [{"seat": 0, "move": ".2"}]
    with pytest.raises(SystemExit, match=r"Move 1 .* several moves"):
        verify(record)


def test_a_name_cannot_send_codes_to_the_terminal(verify, record):
    record["names"][0] = "\x1b[2J\nok"
    assert "Seat 0: [2J ok," in verify(signatures.signed(record))


def test_the_command_exits_with_0_or_1_and_makes_no_data_folder(record, tmp_path):
    def run(path, text=""):
        return subprocess.run(
            [*MANAGE, "verify", path],
            env=environment(tmp_path / "data", PYTHONIOENCODING="ascii"),
            input=text,
            capture_output=True,
            text=True,
        )

    accented = signatures.signed({**record, "names": ["Zoë"] * 3})
    assert run("-", json.dumps(accented)).returncode == 0
    missing = run(tmp_path / "none.json")
    assert (missing.returncode, "No such file" in missing.stderr) == (1, True)
    assert not (tmp_path / "data").exists()


def test_a_match_called_off_when_its_last_person_resigns_to_a_stand_in_passes(verify, ada, ben):
    match_id = dealt.play(dealt.match(ada, ben), 4)
    with changing(match_id) as change:
        rulings.give_seat_to_bot(change, change.seat_of(ben))
    cast.move(match_id, ada, "forfeit")
    record = record_of(match_id)
    assert games.replay(record).result
    assert "called off" in verify(record)

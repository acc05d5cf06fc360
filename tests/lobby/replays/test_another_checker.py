"""A checker written from docs/records.md alone, with nothing of the project's, agrees."""

import hashlib
import itertools
import json
import re
import unicodedata

import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

import games
from lobby.matches.records import record_of
from tests.lobby.replays import dealt
from tests.server import ROOT

DOC = (ROOT / "docs/records.md").read_text()


def sha256(text):
    return hashlib.sha256(text.encode())


def stream(seed, purpose):
    key = sha256(f"{purpose}:{seed}").digest()
    for counter in itertools.count():
        block = hashlib.blake2b(counter.to_bytes(8, "big"), key=key, digest_size=64).digest()
        for start in range(0, 64, 4):
            yield int.from_bytes(block[start : start + 4], "big")


def below(numbers, n):
    return next(number for number in numbers if number < 2**32 - 2**32 % n) % n


def shuffled(numbers, items):
    items = list(items)
    for i in reversed(range(1, len(items))):
        j = below(numbers, i + 1)
        items[i], items[j] = items[j], items[i]
    return items


def seed_of(secret, words):
    return sha256("\n".join([secret, *words])).hexdigest()


def documented(row):
    return re.findall("`(.*?)`", re.search(rf"^\| {row} \|(.*)", DOC, re.MULTILINE)[1])


def test_it_gets_the_worked_example_in_the_docs():
    [secret], words = documented("Secret"), documented("Words")
    seed = seed_of(secret, words)
    assert documented("Commitment") == [sha256(secret).hexdigest()]
    assert documented("Seed") == [seed]
    assert documented("First numbers of `play`") == [
        str(number) for number in itertools.islice(stream(seed, "play"), 3)
    ]
    assert documented("Seating") == [str(shuffled(stream(seed, "seating"), range(len(words))))]


@pytest.mark.parametrize("secret", ["1" * 64, "2" * 64, "3" * 64])
def test_it_gets_a_real_matchs_seed_seating_and_hands(ada, ben, cy, secret):
    record = record_of(dealt.play(dealt.match(ada, ben, cy, secret=secret)))
    proof = record["proof"]
    assert sha256(proof["secret"]).hexdigest() == proof["commitment"]
    seed = seed_of(proof["secret"], proof["words"])
    assert seed == record["seed"]
    arrivals = shuffled(stream(seed, "seating"), range(3))
    assert [["Ada", "Ben", "Cy"][arrival] for arrival in arrivals] == record["names"]

    shapes = re.findall(r"^\| (\w+) \| ([\d ]+) \|$", DOC, re.MULTILINE)
    deck = [f"{shape} {number}" for shape, numbers in shapes for number in numbers.split()]
    stock = shuffled(stream(seed, "play"), deck + ["whot"] * 5)
    while (top := stock.pop()).split()[-1] in ("1", "2", "5", "8", "14", "whot"):
        stock.insert(0, top)
    hands = [sorted(stock.pop() for _ in range(5)) for _ in range(3)]
    opening = games.replay({**record, "moves": []})
    assert opening.view(None)["top"] == top
    assert [sorted(opening.view(seat)["hand"]) for seat in range(3)] == hands


def test_it_checks_a_signature_with_the_sites_key(client, record):
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(client.get("/records/key/").text))

    def check():
        covered = {name: record[name] for name in record["signature"]["fields"]}
        text = json.dumps(covered, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        message = unicodedata.normalize("NFC", text).encode()
        key.verify(bytes.fromhex(record["signature"]["value"]), message)

    check()
    record["names"].reverse()
    with pytest.raises(InvalidSignature):
        check()

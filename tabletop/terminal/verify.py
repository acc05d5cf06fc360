"""`tabletop verify`: checks a record's file, and says what that proves."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

import games
from games.core.i18n import _, lazy
from games.core.words import ordinal
from lobby.replays.fields import SiteRecord
from lobby.replays.files import MAX_RECORD_BYTES, read_record_file
from lobby.replays.proof import Verdict, verify
from tabletop.terminal import files, languages

SUMMARY = lazy(
    "Replay a match's record, and check its deal, result and signature. Needs no database."
)
KEY_PATH = "/records/key/"
TIMEOUT_SECONDS = 10

_KEY = re.compile("[0-9a-f]{64}")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("path", metavar="RECORD.json", help=_("- reads standard input"))
    parser.add_argument("--commitment", help=_("the code that the table showed before the game"))
    parser.add_argument("--word", help=_("the word that you gave on sitting down"))
    signer = parser.add_mutually_exclusive_group()
    signer.add_argument(
        "--site", metavar="URL", help=_("the site that must have signed the record")
    )
    signer.add_argument(
        "--key", help=_("or that site's key, as its {path} gives it", path=KEY_PATH)
    )
    languages.add_argument(parser)


def main(arguments: Sequence[str]) -> None:
    with languages.speaking(languages.named_in("tabletop verify", arguments)):
        parser = ArgumentParser("tabletop verify", description=str(SUMMARY))
        add_arguments(parser)
        run(parser.parse_args(arguments))


def run(asked: Namespace) -> None:
    with languages.speaking(asked.language):
        _check(asked)


def _check(asked: Namespace) -> None:
    try:
        key = _site_key(asked.site, asked.key)
        verdict = verify(_read(asked.path), key)
        if key is not None:
            _require_signature(verdict)
        _compare(verdict.record, asked.commitment, asked.word)
    except (games.RecordError, files.CannotUse) as error:
        sys.exit(f"tabletop verify: {error}")
    # A name may have letters that this terminal lacks.
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(_report(verdict)).encode(encoding, "backslashreplace").decode(encoding))


def _read(path: str) -> dict[str, Any]:
    if path == "-":
        return read_record_file(sys.stdin.buffer.read(MAX_RECORD_BYTES + 1))
    return files.read_record(Path(path))


def _site_key(site: str | None, key: str | None) -> str | None:
    if site is not None:
        return _fetch_key(site)
    if key is not None and not _KEY.fullmatch(key := key.strip().lower()):
        raise files.CannotUse(
            _("A key is the 64 hexadecimal digits at a site's {path}.", path=KEY_PATH)
        )
    return key


def _fetch_key(site: str) -> str:
    if not (origin := re.match("https?://[^/?#]+", site, re.IGNORECASE)):
        raise files.CannotUse(_("A site's address begins with https:// or http://."))
    url = origin[0] + KEY_PATH
    try:
        request = Request(url, headers={"User-Agent": "Tabletop"})
        with urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            key: str = response.read(100).decode("ascii", "replace").strip()
    except (OSError, HTTPException, ValueError) as error:
        raise files.CannotUse(
            _("Cannot fetch the site's key from {url}: {error}", url=url, error=error)
        ) from error
    if not _KEY.fullmatch(key):
        raise files.CannotUse(_("What {url} gave is not a key. Is that a Tabletop site?", url=url))
    return key


def _require_signature(verdict: Verdict) -> None:
    if verdict.record.signature is None:
        raise games.RecordError(_("The record is not signed. Download it again from its site."))
    if not verdict.is_authentic:
        raise games.RecordError(_("The record is signed with a key that is not that site's."))


def _compare(record: SiteRecord, commitment: str | None, word: str | None) -> None:
    """A whole proof can be made up afresh, so it counts only beside what the player saw."""
    proof = record.proof
    if commitment is not None and (not proof or commitment.strip().lower() != proof.commitment):
        raise games.RecordError(_("The record does not have the commitment that you gave."))
    if word is not None and (not proof or word not in proof.words):
        raise games.RecordError(_("The record does not have the word that you gave."))


def _report(verdict: Verdict) -> Iterator[str]:
    record = verdict.record
    yield _(
        "{game} for {players} players", game=games.get(record.game).title, players=record.players
    )
    for finding in verdict.findings:  # Programs read the marks, so those are in no language.
        yield f"{'ok' if finding.is_proved else 'note':4}  {finding.subject}: {finding.text}"
    yield f"\n{verdict.summary}."
    if record.signature and not verdict.is_authentic:
        yield _("To prove them, name the site where it was played with --site or --key.")
    if record.proof:
        yield "\n" + _("The table should have shown the commitment")
        yield f"  {record.proof.commitment}"
        is_given = record.proof.seating == "given"
        yield "\n" + (
            _("This seating was arranged") if is_given else _("The seed gives this seating")
        )
    for it in verdict.seating:
        if record.proof and record.proof.seating == "given":  # The words are then in seat order.
            line = (
                _("Seat {seat}: {name}, with the word {word}")
                if it.word
                else _("Seat {seat}: {name}, with no word")
            )
        else:
            line = (
                _("Seat {seat}: {name}, who sat down {nth}, with the word {word}")
                if it.word
                else _("Seat {seat}: {name}, who sat down {nth}, with no word")
            )
        yield "  " + line.format(seat=it.seat, name=it.name, nth=ordinal(it.arrival), word=it.word)

"""`tabletop verify`: checks a record's file, and says what that proves."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

import games
from games.core.words import ordinal
from lobby.replays.fields import SiteRecord, site_record
from lobby.replays.files import MAX_RECORD_BYTES, read_record_file
from lobby.replays.proof import Verdict, verify
from tabletop.terminal import files

SUMMARY = "Replay a match's record, and check its deal and its result. Needs no database."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("path", metavar="RECORD.json", help="- reads standard input")
    parser.add_argument("--commitment", help="the code that the table showed before the game")
    parser.add_argument("--word", help="the word that you gave on sitting down")


def main(arguments: Sequence[str]) -> None:
    parser = ArgumentParser("tabletop verify", description=SUMMARY)
    add_arguments(parser)
    run(parser.parse_args(arguments))


def run(asked: Namespace) -> None:
    try:
        verdict = verify(_read(asked.path))
        _compare(verdict.record, asked.commitment, asked.word)
    except (games.RecordError, files.CannotUse) as error:
        sys.exit(f"tabletop verify: {error}")
    # A name may have letters that this terminal lacks.
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(_report(verdict)).encode(encoding, "backslashreplace").decode(encoding))


def _read(path: str) -> SiteRecord:
    if path == "-":
        return site_record(read_record_file(sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)))
    return site_record(files.read_record(Path(path)))


def _compare(record: SiteRecord, commitment: str | None, word: str | None) -> None:
    """A whole proof can be made up afresh, so it counts only beside what the player saw."""
    proof = record.proof
    if commitment is not None and (not proof or commitment.strip().lower() != proof.commitment):
        raise games.RecordError("The record does not have the commitment that you gave.")
    if word is not None and (not proof or word not in proof.words):
        raise games.RecordError("The record does not have the word that you gave.")


def _report(verdict: Verdict) -> Iterator[str]:
    record = verdict.record
    yield f"{games.get(record.game).title} for {record.players} players"
    for finding in verdict.findings:
        yield f"{'ok' if finding.is_proved else 'note':4}  {finding.subject}: {finding.text}"
    if record.proof:
        yield f"\nThe table should have shown the commitment\n  {record.proof.commitment}"
        yield "\nThe seed gives this seating"
    for it in verdict.seating:
        word = f"the word {it.word}" if it.word else "no word"
        yield f"  Seat {it.seat}: {it.name}, who sat down {ordinal(it.arrival)}, with {word}"

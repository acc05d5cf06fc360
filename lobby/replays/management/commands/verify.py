import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

import games
from games.core.words import ordinal
from lobby.replays.fields import SiteRecord, site_record
from lobby.replays.proof import Verdict, verify
from lobby.replays.reading import MAX_RECORD_BYTES, read_record_file


class Command(BaseCommand):
    help = "Replay a match's record, and check its deal and its result. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", metavar="RECORD.json", help="- reads standard input.")
        parser.add_argument("--commitment", help="The code that the table showed before the game.")
        parser.add_argument("--word", help="The word that you gave on sitting down.")

    def handle(self, *, path: str, commitment: str | None, word: str | None, **_: Any) -> None:
        try:
            record = site_record(read_record_file(_read(path)))
            verdict = verify(record)
        except games.RecordError as error:
            raise CommandError(str(error)) from error
        _compare(record, commitment, word)
        self._report(verdict)

    def _report(self, verdict: Verdict) -> None:
        record, write = verdict.record, self._write
        write(f"{games.get(record.game).title} for {record.players} players")
        for finding in verdict.findings:
            write(f"{'ok' if finding.is_proved else 'note':4}  {finding.subject}: {finding.text}")
        if record.proof:
            write(f"\nThe table should have shown the commitment\n  {record.proof.commitment}")
            write("\nThe seed gives this seating")
        for it in verdict.seating:
            word = f"the word {it.word}" if it.word else "no word"
            write(f"  Seat {it.seat}: {it.name}, who sat down {ordinal(it.arrival)}, with {word}")

    def _write(self, line: str) -> None:
        """A name may have letters that this terminal lacks."""
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(line.encode(encoding, "backslashreplace").decode(encoding))


def _read(path: str) -> bytes:
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error


def _compare(record: SiteRecord, commitment: str | None, word: str | None) -> None:
    """A whole proof can be made up afresh, so it counts only beside what the player saw."""
    proof = record.proof
    if commitment is not None and (not proof or commitment.strip().lower() != proof.commitment):
        raise CommandError("The record does not have the commitment that you gave.")
    if word is not None and (not proof or word not in proof.words):
        raise CommandError("The record does not have the word that you gave.")

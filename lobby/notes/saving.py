"""Saves a note without losing what another device has saved meanwhile."""

from collections import Counter
from itertools import accumulate

from django.db import transaction

from games.core.i18n import _
from games.core.words import figure
from lobby.accounts.models import Player
from lobby.matches.models import Match, Seat
from lobby.notes.models import MAX_LENGTH, Note
from lobby.refusals import Conflict, Forbidden, TooLarge

MAX_MERGED_LENGTH = 2 * MAX_LENGTH + 1
"""Room for two full notes."""


def save_note(match_id: str, player: Player | None, text: str, base: str) -> str:
    """`base` is the note that `text` was edited from. Returns the note as it now stands."""
    if len(text) > MAX_LENGTH or len(base) > MAX_MERGED_LENGTH:
        raise TooLarge(_("Notes can be at most {most} characters long.", most=figure(MAX_LENGTH)))
    with transaction.atomic():
        # Leaving takes the same lock, so the seat cannot go before its note is stored.
        match = Match.objects.select_for_update().only("pk").filter(pk=match_id).first()
        seat = Seat.objects.filter(match=match, player=player).first() if match and player else None
        if seat is None:
            raise Forbidden(_("Only a player at this table can keep notes on it."))
        note = Note.objects.filter(seat=seat).first() or Note(seat=seat, text=base)
        note.text = merge(base, text, note.text)
        if len(note.text) > MAX_MERGED_LENGTH:
            raise Conflict(
                _("With those from your other device, these notes are too long to save.")
            )
        note.save()
    return note.text


def merge(base: str, ours: str, theirs: str) -> str:
    """Our lines, less those that they removed, and then those that they added."""
    if ours == base:
        return theirs
    if theirs == base:
        return ours
    old, mine, other = (Counter(text.split("\n")) for text in (base, ours, theirs))
    removed = (old - other) - (old - mine)
    added = (other - old) - (mine - old)
    # A line that we have only continued is there already.
    begun = {
        start
        for line in mine - old
        for start in accumulate(line.split(" "), lambda words, word: f"{words} {word}")
    }
    kept = [line for line in ours.split("\n") if not _take(removed, line)]
    new = [line for line in theirs.split("\n") if _take(added, line) and line not in begun]
    return "\n".join([*kept, *new]) if any(kept) else "\n".join(new)


def _take(lines: Counter[str], line: str) -> bool:
    lines[line] -= 1
    return lines[line] >= 0

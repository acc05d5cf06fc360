"""Chooses the sentence for what one seat did to another."""

from games.core.events import Names
from games.core.i18n import Text


def between(
    names: Names, seat: int, other: int, own: Text, to_reader: Text, others: Text, **blanks: object
) -> str:
    """`Names.about`, with `to_reader` for the other seat's player. `{other}` is their name."""
    theirs = to_reader if other == names.reader else others
    return names.about(seat, own, theirs, other=names.seats[other], **blanks)

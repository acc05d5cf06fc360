"""How a tournament is decided, in a few lines."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.core.i18n import Message, _, lazy, plazy
from games.core.words import listed, ordinal
from lobby.matches.points import points_for
from lobby.tournaments import pairing, rulings
from lobby.tournaments.forms import FORMAT_HELP
from lobby.tournaments.models import Format, Tournament
from lobby.tournaments.pages.report import points_text

LARGEST_EXAMPLE = 4


@dataclass(frozen=True)
class TieBreakWords:
    name: Message
    short: Message
    meaning: Message


TIE_BREAKS = {
    pairing.TieBreak.BUCHHOLZ: TieBreakWords(
        lazy("Buchholz"),
        plazy("short for Buchholz", "BH"),
        lazy("the sum of your opponents' points"),
    ),
    pairing.TieBreak.SONNEBORN_BERGER: TieBreakWords(
        lazy("Sonneborn-Berger"),
        plazy("short for Sonneborn-Berger", "SB"),
        lazy("the points of those you beat, and half of those you tied with"),
    ),
    pairing.TieBreak.WINS: TieBreakWords(
        plazy("tie-break", "Wins"), plazy("tie-break", "Wins"), lazy("matches won outright")
    ),
}


def explained(tournament: Tournament) -> Iterator[str]:
    yield str(FORMAT_HELP[Format(tournament.format)])
    if tournament.format == Format.KNOCKOUT:
        yield from _knockout(tournament)
    else:
        yield _points(tournament)
        yield _tie_breaks(tournament)
    yield _("Whoever does not turn up loses that match, and is left out until they come back.")
    yield str(rulings.AFTER_A_RULING)


def _knockout(tournament: Tournament) -> Iterator[str]:
    if (going_on := tournament.table_size // 2) > 1:
        yield _(
            "From each table the best {count} go on, and the final table decides the winner.",
            count=going_on,
        )
    yield _(
        "Seeds follow the ratings, and the best seeds get the byes. A tie is played again. "
        "After {count} matches with no decision, the better seed goes on.",
        count=pairing.MOST_ATTEMPTS,
    )


def _points(tournament: Tournament) -> str:
    size = min(tournament.table_size, LARGEST_EXAMPLE)
    if size == 2:
        return _("A win or a bye scores 1, a draw {half} and a loss 0.", half=points_text(0.5))
    scale = [
        _("{points} for {place}", points=points_text(points), place=ordinal(place))
        for place, points in points_for({it: it for it in range(1, size + 1)}).items()
    ]
    return _(
        "You score the share of your table that you beat, a tie counting half. "
        "At a table of {size} that is {scale}. A bye scores 1.",
        size=size,
        scale=listed(scale),
    )


def _tie_breaks(tournament: Tournament) -> str:
    words = [TIE_BREAKS[it] for it in pairing.TIE_BREAKS[pairing.Format(tournament.format)]]
    text = _(
        "Tie-breaks, in order: {tie_breaks}. Those who are still level share a place.",
        tie_breaks=listed(f"{it.name} ({it.meaning})" for it in words),
    )
    if tournament.table_size > 2 and tournament.format != Format.SERIES:
        return " ".join([text, _("The opponents at one table count as one, by their average.")])
    return text

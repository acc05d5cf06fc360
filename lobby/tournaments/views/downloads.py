"""The standings for a spreadsheet, and the start for a calendar."""

from datetime import UTC

import icalendar
from babel.numbers import format_decimal, get_decimal_symbol
from defusedcsv import csv
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from games.core.i18n import _, current_locale, pgettext
from lobby import links
from lobby.access import branding
from lobby.refusals import NotFound
from lobby.tournaments import pairing, writing
from lobby.tournaments.models import Presence, Status, Tournament
from lobby.tournaments.pages import scoring
from lobby.tournaments.pages.report import report_of
from lobby.typed import unisolated


@require_safe
def standings(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, locale = writing.find(tournament_id), current_locale()
    response = _download(tournament, "text/csv", "csv")
    # Excel needs this mark to read UTF-8, and semicolons where the comma is part of a number.
    response.write("\N{BYTE ORDER MARK}")
    writer = csv.writer(response, delimiter=";" if get_decimal_symbol(locale) == "," else ",")
    kinds = pairing.TIE_BREAKS[pairing.Format(tournament.format)]
    writer.writerow(
        [
            pgettext("standings", "Place"),
            pgettext("standings", "Player"),
            pgettext("tournament", "Points"),
            *(str(scoring.TIE_BREAKS[kind].name) for kind in kinds),
            pgettext("of an entrant", "Remark"),
        ]
    )
    for row in report_of(tournament).rows:
        entrant, numbers = row.entrant, (row.standing.points, *row.standing.tie_breaks)
        writer.writerow(
            [
                row.standing.place,
                unisolated(str(entrant)),
                *(format_decimal(it, "0.###", locale) for it in numbers),
                "" if entrant.presence == Presence.PRESENT else entrant.get_presence_display(),
            ]
        )
    return response


@require_safe
def calendar(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = writing.find(tournament_id)
    if tournament.starts_at is None:
        raise NotFound(_("This tournament has no set start."))
    link = links.shareable(request, tournament.get_absolute_url())
    event = icalendar.Event()
    event.add("uid", f"tournament-{tournament.pk}@tabletop")
    event.add("dtstamp", timezone.now())
    event.add("dtstart", (tournament.started_at or tournament.starts_at).astimezone(UTC))
    event.add("summary", tournament.name)
    facts = [tournament.game_title, tournament.get_format_display(), tournament.timing]
    event.add("description", f"{' · '.join(map(str, facts))}\n{link}")
    event.add("location", branding.current().name)
    event.add("url", link)
    event.add("status", "CANCELLED" if tournament.status == Status.CANCELLED else "CONFIRMED")
    file = icalendar.Calendar()
    file.add("prodid", "-//Tabletop//Tournaments//EN")
    file.add("version", "2.0")
    file.add_component(event)
    response = _download(tournament, "text/calendar", "ics")
    response.write(file.to_ical())
    return response


def _download(tournament: Tournament, kind: str, extension: str) -> HttpResponse:
    name = f"{slugify(tournament.name, allow_unicode=True) or tournament.pk}.{extension}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content_type=f"{kind}; charset=utf-8", headers=headers)

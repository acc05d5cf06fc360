"""Downloading, uploading and checking records."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

import games
from games import RecordError
from games.core.i18n import _
from games.core.limits import MAX_MOVES
from games.core.words import figure, ordinal
from lobby.boards.registry import presenter_of
from lobby.matches import signatures, states
from lobby.matches.records import record_of
from lobby.refusals import Invalid
from lobby.replays import allowances, timeline_cache, uploads
from lobby.replays.fields import SiteRecord, site_record
from lobby.replays.files import MAX_RECORD_BYTES, read_record_file, record_file
from lobby.replays.models import Upload
from lobby.replays.proof import verify, verify_stored
from lobby.replays.sources import Source, match_source, upload_source


@require_safe
def download(request: HttpRequest, match_id: str) -> HttpResponse:
    record = _record(request, match_id)
    name = f"{record['game']}-{record['started_at'][:10]}-{match_id[:4]}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(record_file(record), "application/json", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {
        "days": uploads.KEPT_FOR.days,
        "megabytes": MAX_RECORD_BYTES // 1_000_000,
        "moves": figure(MAX_MOVES),
    }
    if request.method != "POST":
        return render(request, "replays/upload.html", context)
    try:
        stored = _take(request)
    except RecordError as error:
        context["error"] = error
        return render(request, "replays/upload.html", context, status=Invalid.status)
    return redirect("upload_proof" if "check" in request.POST else "upload_replay", stored.pk)


@require_safe
def match_proof(request: HttpRequest, match_id: str) -> HttpResponse:
    record = _record(request, match_id)
    return _proof(request, match_source(request, match_id), site_record(record))


@require_safe
def upload_proof(request: HttpRequest, upload_id: str) -> HttpResponse:
    allowances.spend_step(request)
    source = upload_source(request, upload_id)
    return _proof(request, source, source.timeline.record)


@login_not_required
@require_safe
def public_key(request: HttpRequest) -> HttpResponse:
    """Open even on a site for members only, since a record can be passed to anyone."""
    return HttpResponse(f"{signatures.public_key()}\n", "text/plain; charset=utf-8")


def _record(request: HttpRequest, match_id: str) -> dict[str, Any]:
    allowances.spend_step(request)
    allowances.spend_moves(request, states.read(match_id)[0].version)
    return record_of(match_id)


def _take(request: HttpRequest) -> Upload:
    if "record" not in request.FILES:
        raise RecordError(_("Choose a record's file first."))
    allowances.spend_upload(request)
    data = read_record_file(request.FILES.getlist("record")[0].read(MAX_RECORD_BYTES + 1))
    record = site_record(data)
    presenter_of(games.get(record.game).name)
    uploads.check_size(record)
    allowances.spend_moves(request, len(record.moves))
    timeline = verify(data, signatures.public_key()).timeline
    stored = uploads.store(timeline.record)
    timeline_cache.keep(stored.pk, timeline)
    return stored


def _proof(request: HttpRequest, source: Source, record: SiteRecord) -> HttpResponse:
    context: dict[str, object] = {"source": source, "record": record}
    try:
        verdict = verify_stored(record, signatures.public_key(), lambda _stored: source.timeline)
    except RecordError as error:
        context["error"] = error
    else:
        context["verdict"] = verdict
        context["seating"] = [(it, ordinal(it.arrival)) for it in verdict.seating]
    return render(request, "replays/proof.html", context)

"""Keeps an uploaded record for a while, at an address that only its uploader is told."""

import secrets
import zlib
from datetime import timedelta

import msgspec
from django.db import transaction
from django.utils import timezone

from games.core.i18n import _
from lobby.refusals import NotFound
from lobby.replays.fields import SiteRecord, too_large
from lobby.replays.models import Upload
from lobby.work.tasks import Task

KEPT_FOR = timedelta(days=7)
MOST_KEPT = 2000
MAX_FIELD_BYTES = 32_000

UPLOAD_EXPIRES = Task("upload_expires")


def check_size(record: SiteRecord) -> None:
    """The moves pack tightly, but a seed, say, could be megabytes of anything."""
    for field in set(record.__struct_fields__) - {"moves"}:
        if len(msgspec.json.encode(getattr(record, field))) > MAX_FIELD_BYTES:
            raise too_large(field, MAX_FIELD_BYTES)


def store(record: SiteRecord) -> Upload:
    packed = zlib.compress(msgspec.json.encode(record))
    with transaction.atomic():
        upload = Upload.objects.create(
            id=secrets.token_hex(12),
            packed=packed,
            length=len(record.moves),
            expires_at=timezone.now() + KEPT_FOR,
        )
        UPLOAD_EXPIRES.schedule(upload.pk, upload.expires_at)
        for oldest in list(Upload.objects.order_by("-expires_at").values_list("pk")[MOST_KEPT:]):
            discard(*oldest)
            UPLOAD_EXPIRES.cancel(*oldest)
    return upload


def find(upload_id: str) -> Upload:
    kept = Upload.objects.filter(pk=upload_id, expires_at__gt=timezone.now())
    if upload := kept.defer("packed").first():
        return upload
    raise NotFound(_("There is no such upload. One is kept for {days} days.", days=KEPT_FOR.days))


def unpack(upload: Upload) -> SiteRecord:
    return msgspec.json.decode(zlib.decompress(upload.packed), type=SiteRecord)


def discard(upload_id: str) -> None:
    Upload.objects.filter(pk=upload_id).delete()

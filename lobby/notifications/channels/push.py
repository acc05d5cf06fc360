"""Web Push: RFC 8030 for the request, 8291 for the encryption and 8292 for the signature."""

import hashlib
import re
from datetime import timedelta
from email.utils import parseaddr
from urllib.parse import urlsplit

import msgspec
from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.templatetags.static import static
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid

from lobby.access import branding
from lobby.languages.tags import language_tag
from lobby.notifications.channels import posting
from lobby.notifications.digest import Digest
from lobby.notifications.models import Destination

MAX_PAYLOAD_BYTES = 3993  # Every service takes 4096 bytes, and the encryption needs the rest.
SIGNATURE_LASTS = timedelta(hours=12)
SHORTEST_TTL = 60  # In seconds. Windows' service refuses 0.


def public_key() -> str:
    """What a browser subscribes with."""
    point = _signer().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def are_sound(keys: dict[str, str]) -> bool:
    if not all(re.fullmatch(r"[\w-]+={0,2}", key, re.ASCII) for key in keys.values()):
        return False
    try:
        point, secret = urlsafe_base64_decode(keys["p256dh"]), urlsafe_base64_decode(keys["auth"])
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), point)
    except ValueError:
        return False
    return len(point) == 65 and len(secret) == 16


def send(destination: Destination, digest: Digest) -> None:
    from pywebpush import WebPusher  # It is slow to load, and many sites never push.

    payload = _payload(digest.cut_until(lambda it: len(_payload(it)) <= MAX_PAYLOAD_BYTES))
    pusher = WebPusher({"endpoint": destination.address, "keys": destination.keys})
    now, service = timezone.now(), urlsplit(destination.address)
    claims = {
        "aud": f"{service.scheme}://{service.netloc}",
        "sub": _contact(),
        "exp": int((now + SIGNATURE_LASTS).timestamp()),
    }
    headers = {
        **_signer().sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(int((digest.expires_at - now).total_seconds()), SHORTEST_TTL)),
        "Urgency": "high" if digest.is_urgent else "normal",
    }
    posting.post(destination.address, pusher.encode(payload)["body"], headers)


def _payload(digest: Digest) -> bytes:
    """Read by static/js/notifications/service-worker.js."""
    brand = branding.current()
    body = digest.as_text(lambda line: line.brief)
    return msgspec.json.encode(
        {
            "title": f"{digest.title} · {brand.own_name}" if brand.own_name else digest.title,
            "body": body.removeprefix(f"{digest.title}.").strip(),
            "lang": language_tag(),
            "url": digest.link,
            "icon": brand.icon("icon-192"),
            "badge": static("img/app/badge-96.png"),
        }
    )


def _contact() -> str:
    if settings.SITE_URL.startswith("https:"):
        return settings.SITE_URL
    return f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"


def _signer() -> Vapid:
    key = settings.PUSH_KEY
    if not re.fullmatch(r"[\w-]{43}=?", key, re.ASCII):  # Any other secret is made into a key.
        key = urlsafe_base64_encode(hashlib.sha256(key.encode()).digest())
    signer = Vapid.from_raw(key.encode())
    signer.conf["no-strict"] = True  # Its check of the contact refuses an address with a port.
    return signer

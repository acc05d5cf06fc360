"""The site's Ed25519 signature on a record. docs/records.md says how to check one."""

import json
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings

_MOVE_FIELDS = ("seat", "move", "at", "by")


def public_key() -> str:
    return _private_key().public_key().public_bytes_raw().hex()


def signed(record: Mapping[str, Any]) -> dict[str, Any]:
    """With this site's signature, in place of any that it had."""
    fields = sorted(set(record) - {"signature"})
    value = _private_key().sign(_message(record, fields)).hex()
    return {**record, "signature": {"key": public_key(), "fields": fields, "value": value}}


def is_signed_by(key: str, value: str, record: Mapping[str, Any], fields: Iterable[str]) -> bool:
    try:
        signer = Ed25519PublicKey.from_public_bytes(bytes.fromhex(key))
        signer.verify(bytes.fromhex(value), _message(record, fields))
    except InvalidSignature:
        return False
    return True


def _private_key() -> Ed25519PrivateKey:
    """Derived, so that every process and every backup has it already."""
    derivation = HKDF(SHA256(), length=32, salt=None, info=b"tabletop.record-signature")
    return Ed25519PrivateKey.from_private_bytes(derivation.derive(settings.SECRET_KEY.encode()))


def _message(record: Mapping[str, Any], fields: Iterable[str]) -> bytes:
    """The same bytes however the file was spaced, ordered, escaped or encoded."""
    covered = {name: record[name] for name in fields if name in record}
    covered["moves"] = [
        {name: move[name] for name in _MOVE_FIELDS if name in move} for move in record["moves"]
    ]
    plain = json.loads(json.dumps(covered), parse_float=_number)
    text = json.dumps(plain, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return unicodedata.normalize("NFC", text).encode()


def _number(text: str) -> float:
    """JavaScript saves 1.0 as 1."""
    number = float(text)
    return int(number) if number.is_integer() else number

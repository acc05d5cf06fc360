"""A card as it lies on the table. Each look is drawn once and then kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lobby.boards.gwent.faces import Face, face_of
from lobby.boards.jinja import render_partial


@dataclass(frozen=True, slots=True)
class Piece:
    face: Face
    label: str
    """What a screen reader calls it."""
    drawing: str
    """The HTML inside its button."""


@lru_cache(maxsize=1024)
def held(card_id: str, rules_version: int) -> Piece:
    """A card in a hand, on offer or in the leader's place, with its text."""
    face = face_of(card_id, rules_version)
    label = f"{_called(face, face.strength)}. {face.text}".strip()
    return Piece(face, label, _drawn(face, face.strength, has_text=True))


@lru_cache(maxsize=1024)
def buried(card_id: str, rules_version: int) -> Piece:
    """A spell keeps its text, since the page holds it up from here when it is cast."""
    face = face_of(card_id, rules_version)
    drawing = _drawn(face, face.strength, has_text=face.kind == "spell")
    return Piece(face, _called(face, face.strength), drawing)


@lru_cache(maxsize=4096)
def standing(
    card_id: str, rules_version: int, strength: int, has_shield: bool, is_locked: bool
) -> Piece:
    """A unit on a row, with what has happened to it."""
    face = face_of(card_id, rules_version)
    base = face.strength or 0
    health = "boosted" if strength > base else "hurt" if strength < base else ""
    remarks = [
        _called(face, strength),
        *([f"{health} from {base}"] if health else []),
        *(["shielded"] if has_shield else []),
        *(["locked"] if is_locked else []),
    ]
    tokens = [token for token, is_on in (("shield", has_shield), ("lock", is_locked)) if is_on]
    return Piece(face, ", ".join(remarks), _drawn(face, strength, health=health, tokens=tokens))


def _called(face: Face, strength: int | None) -> str:
    kind = "" if face.kind == "unit" else f", {face.kind}"
    return face.name + kind + ("" if strength is None else f", strength {strength}")


def _drawn(
    face: Face,
    strength: int | None,
    *,
    has_text: bool = False,
    health: str = "",
    tokens: Sequence[str] = (),
) -> str:
    return render_partial(
        "games/gwent/piece.jinja",
        face=face,
        strength=strength,
        has_text=has_text,
        health=health,
        tokens=tokens,
    )

"""Searching, filtering and sorting cards, for the gallery and the builder."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from games.gwent.cards import Card, Kind
from games.gwent.catalogue import card_set
from lobby.boards.gwent.faces import Face, face_of

_KINDS: tuple[Kind, ...] = ("leader", "hero", "unit", "spell", "token")
_ORDERS: dict[str, Callable[[Face], Any]] = {
    "": lambda it: (
        list(card_set().factions).index(it.faction),
        _KINDS.index(it.kind),
        -(it.cost or 0),
    ),
    "cost": lambda it: -(it.cost or 0),
    "strength": lambda it: -(it.strength or 0),
    "name": lambda it: it.name,
}


class CardSearch(forms.Form):
    """Offers only the choices that occur among its cards, and ignores any other."""

    q = forms.CharField(
        label="Search",
        max_length=80,
        widget=forms.SearchInput({"placeholder": "Search names and abilities"}),
    )
    faction = forms.ChoiceField()
    kind = forms.ChoiceField()
    keyword = forms.ChoiceField()
    order = forms.ChoiceField(choices=[(key, f"By {key or 'faction'}") for key in _ORDERS])

    def __init__(self, cards: Iterable[Card], query: QueryDict) -> None:
        super().__init__(query)
        self.faces = faces = sorted((face_of(card.id) for card in cards), key=_ORDERS["name"])
        present = {face.faction for face in faces}
        self.factions = [it for it in card_set().factions.values() if it.id in present]
        kinds = [kind for kind in _KINDS if any(face.kind == kind for face in faces)]
        keywords = {keyword.name for face in faces for keyword in face.keywords}
        self._offer("faction", "All", [it.id for it in self.factions])
        self._offer("kind", "Any kind", kinds)
        self._offer("keyword", "Any keyword", sorted(keywords - {it.title() for it in kinds}))
        for field in self.fields.values():
            field.required = False

    def found(self) -> list[Face]:
        self.is_valid()
        asked = self.cleaned_data
        words = _plain(asked.get("q", "")).split()
        matching = (
            face
            for face in self.faces
            if asked.get("faction", "") in ("", face.faction)
            and asked.get("kind", "") in ("", face.kind)
            and asked.get("keyword", "") in ("", *(keyword.name for keyword in face.keywords))
            and all(word in _searched_text(face) for word in words)
        )
        return sorted(matching, key=_ORDERS[asked.get("order", "")])

    def _offer(self, name: str, blank: str, keys: Iterable[str]) -> None:
        choices = [("", blank), *((key, key[0].upper() + key[1:]) for key in keys)]
        self.fields[name] = forms.ChoiceField(choices=choices)


def _searched_text(face: Face) -> str:
    return _plain(f"{face.name} {face.text} {face.kind} {face.faction_name}")


def _plain(text: str) -> str:
    """Without case or punctuation: phones curl an apostrophe, and people leave it out."""
    return "".join(c for c in text.casefold() if c.isalnum() or c.isspace())

"""The forms that search the cards and import a deck."""

from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import Any

from django import forms
from django.http import QueryDict

from games.gwent.cards import Card, Deck, Kind
from games.gwent.catalogue import card_set
from games.gwent.deck_text import DeckError, read_deck
from lobby import saved_text
from lobby.boards.gwent.faces import Face, face_of
from lobby.boards.gwent.models import MAX_NAME_LENGTH
from lobby.typed import one_line

MAX_FILE_BYTES = 32 * 1024
MAX_LISTED_CARDS = 200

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


class ImportForm(forms.Form):
    text = forms.CharField(
        label="Deck as text",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 12, "spellcheck": "false", "autocapitalize": "off"}),
    )
    file = forms.FileField(
        label="Or a text file",
        required=False,
        help_text="If you choose a file, it is read instead of the text above.",
        widget=forms.FileInput({"accept": ".txt,.csv,.tsv,text/plain"}),
    )
    name = forms.CharField(label="Name (optional)", required=False, max_length=MAX_NAME_LENGTH)

    deck: Deck
    passed_over: list[int]

    def clean_file(self) -> str | None:
        upload = self.cleaned_data["file"]
        if upload is None:
            return None
        data = upload.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise forms.ValidationError(f"A deck's file can be at most {MAX_FILE_BYTES >> 10} KiB.")
        text = saved_text.decode(data)
        if text is None or "\0" in text:
            raise forms.ValidationError("That is not a text file. Save the deck as UTF-8 text.")
        # A browser forgets the chosen file, so its text comes back in the box to be corrected.
        if not self.data.get("text", "").strip():
            self.data = {**dict(self.data.items()), "text": text}
        return text

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if not self.errors:
            source = "text" if given["file"] is None else "file"
            try:
                self.deck, self.passed_over = _read(given[source])
            except DeckError as error:
                self.add_error(source, forms.ValidationError(list(error.problems)))
        return given

    @property
    def deck_name(self) -> str:
        upload = self.files.get("file")
        from_file = PurePath(upload.name or "").stem if upload else ""
        return one_line(self.cleaned_data["name"]) or one_line(from_file) or "Imported deck"


def _read(text: str) -> tuple[Deck, list[int]]:
    deck, passed_over = read_deck(text, card_set())
    if not deck.leader and not deck.cards:
        raise DeckError(["There is no card to import. Paste a deck's text, or choose its file."])
    if deck.size > MAX_LISTED_CARDS:
        raise DeckError([f"That lists more than {MAX_LISTED_CARDS} cards. Check the counts."])
    return deck, passed_over

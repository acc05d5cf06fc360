"""The forms that search the cards and import a deck."""

from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.i18n import _, cache_by_language
from games.gwent.cards import Card, Deck
from games.gwent.catalogue import card_set
from games.gwent.deck_lines import key
from games.gwent.deck_text import DeckError, read_deck
from games.gwent.terms import KIND_WORDS, alphabetical
from lobby import saved_text
from lobby.boards.gwent.faces import Face, face_of
from lobby.boards.gwent.models import MAX_NAME_LENGTH
from lobby.typed import one_line

MAX_FILE_BYTES = 32 * 1024
MAX_LISTED_CARDS = 200

_KINDS = tuple(KIND_WORDS)
_ORDERS: dict[str, Callable[[Face], Any]] = {
    "": lambda it: (
        list(card_set().factions).index(it.faction),
        _KINDS.index(it.kind),
        -(it.cost or 0),
    ),
    "cost": lambda it: -(it.cost or 0),
    "strength": lambda it: -(it.strength or 0),
    "name": lambda it: alphabetical(it.name),
}


class CardSearch(forms.Form):
    """Offers only the choices that occur among its cards, and ignores any other."""

    q = forms.CharField(
        label=pgettext_lazy("gwent", "Search"),
        max_length=80,
        widget=forms.SearchInput({"placeholder": gettext_lazy("Search names and abilities")}),
    )
    faction = forms.ChoiceField()
    kind = forms.ChoiceField(label=pgettext_lazy("gwent", "Kind"))
    keyword = forms.ChoiceField(label=pgettext_lazy("gwent", "Keyword"))
    order = forms.ChoiceField(
        label=pgettext_lazy("gwent", "Order"),
        choices=[
            ("", gettext_lazy("By faction")),
            ("cost", gettext_lazy("By cost")),
            ("strength", gettext_lazy("By strength")),
            ("name", gettext_lazy("By name")),
        ],
    )

    def __init__(self, cards: Iterable[Card], query: QueryDict) -> None:
        super().__init__(query)
        self.faces = faces = sorted((face_of(card.id) for card in cards), key=_ORDERS["name"])
        present = {face.faction for face in faces}
        self.factions = [it for it in card_set().factions.values() if it.id in present]
        kinds = {face.kind: face.kind_name.capitalize() for face in faces}
        keywords = {
            keyword.english_name: str(keyword.name)
            for face in faces
            for keyword in face.keywords
            if keyword.english_name.lower() not in kinds
        }
        self._offer("faction", "", [(it.id, it.name) for it in self.factions])
        self._offer("kind", _("Any kind"), [(it, kinds[it]) for it in _KINDS if it in kinds])
        by_name = sorted(keywords.items(), key=lambda it: alphabetical(it[1]))
        self._offer("keyword", _("Any keyword"), by_name)
        for field in self.fields.values():
            field.required = False

    def found(self) -> list[Face]:
        self.is_valid()
        asked = self.cleaned_data
        words = [key(word) for word in asked.get("q", "").split()]
        matching = (
            face
            for face in self.faces
            if asked.get("faction", "") in ("", face.faction)
            and asked.get("kind", "") in ("", face.kind)
            and asked.get("keyword", "") in ("", *(it.english_name for it in face.keywords))
            and all(word in _searched_text(face.id) for word in words)
        )
        return sorted(matching, key=_ORDERS[asked.get("order", "")])

    def _offer(self, name: str, blank: str, choices: Iterable[tuple[str, str]]) -> None:
        label = self.fields[name].label
        self.fields[name] = forms.ChoiceField(label=label, choices=[("", blank), *choices])


@cache_by_language
def _searched_text(card_id: str) -> str:
    """Without case or punctuation: phones curl an apostrophe, and people leave it out."""
    face, english_name = face_of(card_id), card_set()[card_id].english_name
    text = f"{face.name} {english_name} {face.text} {face.kind_name} {face.faction_name}"
    return " ".join(map(key, text.split()))


class ImportForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Deck as text"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 12, "spellcheck": "false", "autocapitalize": "off"}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or a text file"),
        required=False,
        help_text=gettext_lazy("If you choose a file, it is read instead of the text above."),
        widget=forms.FileInput({"accept": ".txt,.csv,.tsv,text/plain"}),
    )
    name = forms.CharField(
        label=gettext_lazy("Name (optional)"), required=False, max_length=MAX_NAME_LENGTH
    )

    deck: Deck
    passed_over: list[int]

    def clean_file(self) -> str | None:
        upload = self.cleaned_data["file"]
        if upload is None:
            return None
        data = upload.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise forms.ValidationError(
                _("A deck's file can be at most {most} KiB.", most=MAX_FILE_BYTES >> 10)
            )
        text = saved_text.decode(data)
        if text is None or "\0" in text:
            raise forms.ValidationError(_("That is not a text file. Save the deck as UTF-8 text."))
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
        return one_line(self.cleaned_data["name"]) or one_line(from_file) or _("Imported deck")


def _read(text: str) -> tuple[Deck, list[int]]:
    deck, passed_over = read_deck(text, card_set())
    if not deck.leader and not deck.cards:
        raise DeckError([_("There is no card to import. Paste a deck's text, or choose its file.")])
    if deck.size > MAX_LISTED_CARDS:
        raise DeckError(
            [_("That lists more than {most} cards. Check the counts.", most=MAX_LISTED_CARDS)]
        )
    return deck, passed_over

"""The form that reads a deck from pasted text or a file."""

from pathlib import PurePath
from typing import Any

from django import forms

from games.gwent.cards import Deck
from games.gwent.catalogue import card_set
from games.gwent.deck_text import DeckError, import_deck
from lobby import saved_text
from lobby.boards.gwent.models import MAX_NAME_LENGTH
from lobby.typed import one_line

MAX_FILE_BYTES = 32 * 1024
MAX_LISTED_CARDS = 200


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
        widget=forms.FileInput({"accept": ".txt,text/plain"}),
    )
    name = forms.CharField(label="Name (optional)", required=False, max_length=MAX_NAME_LENGTH)

    deck: Deck

    def clean_file(self) -> str | None:
        upload = self.cleaned_data["file"]
        if upload is None:
            return None
        data = upload.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise forms.ValidationError(f"A deck's file can be at most {MAX_FILE_BYTES >> 10} KiB.")
        text = saved_text.decode(data)
        if "\0" in text:
            raise forms.ValidationError("That is not a text file. Save the deck as plain text.")
        # A browser forgets the chosen file, so its text comes back in the box to be corrected.
        if not self.data.get("text", "").strip():
            self.data = {**dict(self.data.items()), "text": text}
        return text

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if not self.errors:
            source = "text" if given["file"] is None else "file"
            try:
                self.deck = _read(given[source])
            except DeckError as error:
                self.add_error(source, forms.ValidationError(list(error.problems)))
        return given

    @property
    def deck_name(self) -> str:
        upload = self.files.get("file")
        from_file = PurePath(upload.name or "").stem if upload else ""
        return one_line(self.cleaned_data["name"]) or one_line(from_file) or "Imported deck"


def _read(text: str) -> Deck:
    deck = import_deck(text, card_set())
    if not deck.leader and not deck.cards:
        raise DeckError(["There is no card to import. Paste a deck's text, or choose its file."])
    if deck.size > MAX_LISTED_CARDS:
        raise DeckError([f"That lists more than {MAX_LISTED_CARDS} cards. Check the counts."])
    return deck

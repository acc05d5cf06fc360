import re
import secrets
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.text import normalize_newlines, slugify
from django.utils.translation import gettext_lazy

from games.core.i18n import _
from games.core.words import figure
from lobby.access.models import MAX_SITE_NAME_LENGTH, Signup
from lobby.access.palette import Palette
from lobby.accounts import naming
from lobby.accounts.forms import NameField
from lobby.accounts.models import Player
from lobby.club import logos
from lobby.moderation import labels
from lobby.moderation.admin.actions import reason_field
from lobby.moderation.admin.audited import ReasonedForm
from lobby.moderation.forms import LineField
from lobby.refusals import Refusal

MAX_PAGE_LENGTH = 50_000
MAX_WELCOME_LENGTH = 1000
MAX_ANNOUNCEMENT_LENGTH = 2000
STANDARD_ACCENT = Palette().on_light
MARKDOWN_HELP = gettext_lazy(
    "In Markdown: **bold**, [a link](https://example.org), # a heading, - a list."
)


class LongTextField(forms.CharField):
    """Not with `max_length`, at which a browser cuts a pasted text short without a word."""

    def __init__(self, *, most: int, rows: int, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": rows, "dir": "auto"}), **options)
        self.most = most

    def to_python(self, value: Any) -> str:
        return normalize_newlines(super().to_python(value) or "")

    def validate(self, value: str) -> None:
        super().validate(value)
        if len(value) > self.most:
            why = _(
                "This can have at most {most} characters, and has {length}.",
                most=figure(self.most),
                length=figure(len(value)),
            )
            raise forms.ValidationError(why)


def site_name_field() -> LineField:
    return LineField(
        label=labels.FIELDS["site_name"],
        help_text=gettext_lazy("Optional. It shows on every page, in mail and in the app."),
        max_length=MAX_SITE_NAME_LENGTH,
        required=False,
    )


class BrandingForm(forms.Form):
    site_name = site_name_field()
    logo = forms.FileField(
        label=labels.FIELDS["logo"],
        help_text=gettext_lazy(
            "PNG, JPEG, WebP or GIF, up to 1 MB and 4,000 pixels a side. A square one looks best."
        ),
        widget=forms.FileInput({"accept": ",".join(f"image/{it.lower()}" for it in logos.FORMATS)}),
        required=False,
    )
    removes_logo = forms.BooleanField(label=gettext_lazy("Remove the logo"), required=False)
    accent = forms.CharField(
        label=labels.FIELDS["accent"],
        help_text=gettext_lazy("It is made darker or lighter where text would be hard to read."),
        widget=forms.ColorInput,
        required=False,
    )
    removes_accent = forms.BooleanField(
        label=gettext_lazy("Go back to the standard colour"), required=False
    )
    welcome = LongTextField(
        label=labels.FIELDS["welcome"],
        help_text=MARKDOWN_HELP,
        most=MAX_WELCOME_LENGTH,
        rows=4,
        required=False,
    )
    reason = reason_field(gettext_lazy("For the audit log."))

    def clean_logo(self) -> dict[str, bytes]:
        upload = self.cleaned_data["logo"]
        try:
            return logos.icons_of(upload) if upload else {}
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean_accent(self) -> str:
        accent: str = self.cleaned_data["accent"].lower()
        if accent and not re.fullmatch("#[0-9a-f]{6}", accent):
            raise forms.ValidationError(_("A colour looks like {example}.", example="#1f6b50"))
        return "" if accent == STANDARD_ACCENT else accent


class PageForm(ReasonedForm):
    title = LineField(label=labels.FIELDS["title"], max_length=60)
    text = LongTextField(
        label=labels.FIELDS["text"], help_text=MARKDOWN_HELP, most=MAX_PAGE_LENGTH, rows=16
    )
    slug = LineField(
        label=labels.FIELDS["slug"],
        help_text=gettext_lazy("The last part of its link. Left empty, it is made of the title."),
        max_length=60,
        required=False,
        error_messages={"unique": gettext_lazy("Another page has that address.")},
    )

    def clean_slug(self) -> str:
        typed: str = self.cleaned_data["slug"] or self.cleaned_data.get("title", "")
        if slug := slugify(typed, allow_unicode=True):
            return slug
        raise forms.ValidationError(_("An address needs a letter or a digit."))


class AnnouncementForm(forms.Form):
    text = LongTextField(
        label=labels.FIELDS["text"],
        help_text=gettext_lazy("Plain text. It cannot be taken back."),
        most=MAX_ANNOUNCEMENT_LENGTH,
        rows=5,
    )
    key = forms.CharField(widget=forms.HiddenInput, initial=secrets.token_hex, required=False)


class TestLetterForm(forms.Form):
    address = forms.EmailField(label=gettext_lazy("Send it to"))


class FirstStartForm(forms.Form):
    JOINING = {
        "open": (Signup.OPEN, False),
        "invitation": (Signup.INVITATION, False),
        "codes": (Signup.INVITATION, True),
        "members": (Signup.INVITATION, True),
    }
    """How one signs up, and whether the site is for members only."""

    username = NameField()
    password = forms.CharField(
        label=gettext_lazy("Password"),
        help_text=gettext_lazy("At least 8 characters, and not a common one."),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        strip=False,
    )
    site_name = site_name_field()
    joining = forms.ChoiceField(
        label=gettext_lazy("Who may join?"),
        widget=forms.RadioSelect,
        choices=[
            ("open", gettext_lazy("Anyone can sign up, or play as a guest.")),
            ("invitation", gettext_lazy("Members need an invitation. Guests can watch and play.")),
            ("codes", gettext_lazy("Members need an invitation. Guests need a table's code.")),
            ("members", gettext_lazy("Members need an invitation, and nobody else gets in.")),
        ],
    )

    def clean_username(self) -> str:
        return naming.check(Player(), self.cleaned_data["username"], may_look_official=True)

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, Player(username=self.cleaned_data.get("username", "")))
        return password

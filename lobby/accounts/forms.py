from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.account.utils import has_verified_email
from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from games.core.i18n import _
from lobby.accounts import guests, names, naming, sessions
from lobby.accounts.folding import normalize
from lobby.accounts.models import Player


class NameField(forms.CharField):
    def __init__(self, *, autocomplete: str = "username", **options: Any) -> None:
        # The length is checked later: typing an accent can take two characters.
        attrs = {"autocomplete": autocomplete, "dir": "auto"}
        super().__init__(label=gettext_lazy("Name"), widget=forms.TextInput(attrs), **options)

    def to_python(self, value: Any) -> str:
        return normalize(super().to_python(value) or "")


class NameForm(forms.Form):
    name = NameField(autocomplete="nickname")

    def __init__(self, player: Player, data: QueryDict | None) -> None:
        super().__init__(data)
        self.player = player

    def clean_name(self) -> str:
        typed = self.cleaned_data["name"]
        return naming.check(self.player, typed, may_look_official=self.player.is_staff)


class SignupForm(allauth.SignupForm):
    field_order = ["username", "password1", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = NameField(
            help_text=_(
                "What others will see: up to {most} letters of any script.", most=names.MAX_LENGTH
            )
        )
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        self.fields["email"].label = _("Email (optional)")
        self.fields["email"].help_text = (
            _("For a forgotten password and for notices. Nobody else sees it.")
            if settings.MAIL_IS_ON
            else _("This site sends no mail yet, so you can leave it out.")
        )


class LoginForm(allauth.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"] = NameField()

    def clean(self) -> Any:
        """One account has one seat in a match, so a guest's second one could not come along."""
        cleaned = super().clean()
        guest = sessions.guest_of(self.request) if self.user and self.user.is_active else None
        if guest and guests.plays_against(guest, self.user) and "resigns" not in self.data:
            self.fields["resigns"] = forms.BooleanField(
                label=_("Sign in anyway, and resign as {guest}", guest=guest), required=False
            )
            raise forms.ValidationError(
                _(
                    "This browser plays as {guest} in a match in which {name} has a seat too, "
                    "and signing in would resign the guest's. Finish that match first, sign in in "
                    "another browser, or tick the box and give your password again.",
                    guest=guest,
                    name=self.user,
                )
            )
        return cleaned


class AddEmailForm(allauth.AddEmailForm):
    """Whoever has the address can reset the password, so being signed in is not enough."""

    password = allauth.PasswordField(
        label=gettext_lazy("Your password"), autocomplete="current-password"
    )

    def clean_password(self) -> str:
        return _checked(self.user, self.cleaned_data["password"])


class ChangePasswordForm(allauth.ChangePasswordForm):
    def clean_oldpassword(self) -> str:
        return _checked(self.user, self.cleaned_data["oldpassword"])


class ResetPasswordForm(allauth.ResetPasswordForm):
    def clean_email(self) -> str:
        """An address that was never confirmed may be a stranger's."""
        email: str = super().clean_email()
        self.users: list[Player] = [it for it in self.users if has_verified_email(it, email)]
        return email


def _checked(player: Player, password: str) -> str:
    """A wrong one counts against the limit for signing in."""
    if not get_adapter().reauthenticate(player, password):
        raise get_adapter().validation_error("incorrect_password")
    return password

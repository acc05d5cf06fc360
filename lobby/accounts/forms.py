from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.conf import settings

from lobby.accounts import names


class SignupForm(allauth.SignupForm):
    field_order = ["username", "password1", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Name"
        self.fields[
            "username"
        ].help_text = f"What other players will see: up to {names.MAX_LENGTH} letters and digits."
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        self.fields["email"].help_text = (
            "For a forgotten password and for notices. Nobody else sees it."
            if settings.MAIL_IS_ON
            else "This site sends no mail yet, so you can leave it out."
        )


class LoginForm(allauth.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name"


class PreferencesForm(forms.Form):
    plays_forced_moves = forms.BooleanField(
        required=False,
        label="Make forced moves for me",
        help_text=(
            "Draws or rolls when you have no card to play, accepts an attack that you cannot "
            "answer, and declines trades that you cannot pay. Such a quick answer can give your "
            "hand away."
        ),
    )

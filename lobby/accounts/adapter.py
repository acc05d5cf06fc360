"""Where allauth is fitted to the site."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.shortcuts import redirect

from lobby.accounts import outbox
from lobby.accounts.models import NAME_IS_TAKEN, Player


class AccountAdapter(DefaultAccountAdapter):
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_taken": NAME_IS_TAKEN,
        "username_password_mismatch": "That name and password do not match.",
    }

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Any:
        try:
            with transaction.atomic():
                return super().save_user(request, user, form, commit)
        except IntegrityError:  # Someone took the name after the form was checked.
            messages.error(request, NAME_IS_TAKEN)
            raise ImmediateHttpResponse(redirect(request.get_full_path())) from None

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        outbox.post(self.render_mail(template_prefix, email, context))

"""Where allauth is fitted to the site."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from lobby.accounts import outbox
from lobby.accounts.models import NAME_IS_TAKEN, Player
from lobby.refusals import Refusal

signup_is_wanted = Signal()
"""Sent with `request` before the form is shown or read. A receiver can raise a `Refusal`."""
account_is_wanted = Signal()
"""The same, in the transaction that makes the account."""


class AccountAdapter(DefaultAccountAdapter):
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_taken": NAME_IS_TAKEN,
        "username_password_mismatch": "That name and password do not match.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        try:
            signup_is_wanted.send(Player, request=request)
        except Refusal as refusal:
            raise _turned_away(request, refusal) from None
        return True

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Any:
        # Hashing the password is slow, so it comes before the transaction.
        super().save_user(request, user, form, commit=False)
        if not commit:
            return user
        try:
            with transaction.atomic():
                account_is_wanted.send(Player, request=request)
                user.save()
        except Refusal as refusal:
            raise _turned_away(request, refusal) from None
        except IntegrityError:  # Someone took the name after the form was checked.
            messages.error(request, NAME_IS_TAKEN)
            raise ImmediateHttpResponse(redirect(request.get_full_path())) from None
        return user

    def respond_user_inactive(self, request: HttpRequest, user: Player) -> HttpResponse:
        """Reached only with the right password, so the page may say why."""
        return render(request, "account/account_inactive.html", {"subject": user}, status=403)

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # From an address that cannot be parsed, such as //[
            return False

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        outbox.post(self.render_mail(template_prefix, email, context))


def _turned_away(request: HttpRequest, refusal: Refusal) -> Exception:
    page = render(request, "account/signup_closed.html", {"why": refusal}, status=refusal.status)
    answer: Exception = ImmediateHttpResponse(page)
    return answer

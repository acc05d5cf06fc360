"""Where allauth is fitted to the site."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy

from games.core.i18n import current_language
from lobby.access import admission, branding, restrictions
from lobby.accounts import naming, outbox, sessions
from lobby.accounts.folding import fold
from lobby.accounts.models import NAME_IS_TAKEN, Player
from lobby.languages import active
from lobby.refusals import Refusal


class AccountAdapter(DefaultAccountAdapter):
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_taken": NAME_IS_TAKEN,
        "username_password_mismatch": gettext_lazy("That name and password do not match."),
        "too_many_login_attempts": gettext_lazy(
            "Too many failed tries. Wait a few minutes, and then try again."
        ),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        try:
            restrictions.check_not_banned(request.session.get(sessions.SESSION_KEY))
            admission.check_signup(request)
        except Refusal as refusal:
            raise _signup_refused(request, refusal) from None
        return True

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return naming.check(Player(), username)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        """allauth would look the name up as it was typed."""
        if player := Player.objects.named(credentials["username"]).first():
            credentials["username"] = player.username
        return super().authenticate(request, **credentials)

    def save_user(self, request: HttpRequest, user: Player, form: Any, commit: bool = True) -> Any:
        # Hashing the password is slow, so it comes before the transaction.
        super().save_user(request, user, form, commit=False)
        if not commit:
            return user
        try:
            with transaction.atomic():
                user.check_name_is_free(user.username)
                user.save()
                admission.spend_invitation(request, user.pk)
        except Refusal as refusal:
            raise _signup_refused(request, refusal) from None
        except (IntegrityError, ValidationError):  # Someone took the name during the hashing.
            messages.error(request, NAME_IS_TAKEN)
            raise ImmediateHttpResponse(redirect(request.get_full_path())) from None
        return user

    def set_password(self, user: Player, password: str) -> None:
        user.set_password(password)
        user.save(update_fields=["password"])  # A ban may have come during the hashing.

    # allauth counts a password as wrong until it is proved right, and counts anew for each
    # spelling of the Host header. These two count only wrong ones, by the name alone.

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        key = _guessing_key(credentials["username"])
        if not ratelimit.consume(request, action="login_failed", key=key, dry_run=True):
            raise self.validation_error("too_many_login_attempts")

    def authentication_failed(self, request: HttpRequest, **credentials: Any) -> None:
        key = _guessing_key(credentials["username"])
        ratelimit.consume(request, action="login_failed", key=key)

    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        """Or a stranger at a mistyped address could confirm it, and then reset the password."""
        is_own = request.user.pk == email_address.user_id
        return is_own and bool(super().confirm_email(request, email_address))

    def can_delete_email(self, email_address: EmailAddress) -> bool:
        """A confirmed address is the way back in. Only a change, with the password, ends it."""
        return not email_address.verified

    def respond_user_inactive(self, request: HttpRequest, user: Player) -> HttpResponse:
        """Reached only with the right password, so the page may say why."""
        return render(request, "account/account_inactive.html", {"subject": user}, status=403)

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:  # From an address that cannot be parsed, such as //[
            return False

    def get_reset_password_from_key_url(self, key: str) -> str:
        """It holds the way back, since the mail may be opened in another browser."""
        url: str = super().get_reset_password_from_key_url(key)
        back = self.request.POST.get("back", "")
        if not back.startswith("/") or not self.is_safe_url(back):
            return url
        sign_in = f"{reverse('account_login')}?{urlencode({'next': back})}"
        return f"{url}?{urlencode({'next': sign_in})}"

    def format_email_subject(self, subject: str) -> str:
        return branding.current().subject(subject)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """In the account's language, since anybody can ask for a password link for it."""
        player = context.get("user")
        with active.override(active.offered(player.language) if player else current_language()):
            outbox.post(self.render_mail(template_prefix, email, context))


def forget_wrong_passwords(request: HttpRequest, player: Player) -> None:
    ratelimit.clear(request, action="login_failed", key=_guessing_key(player.username))


def _guessing_key(name: str) -> str:
    return fold(name)


def _signup_refused(request: HttpRequest, refusal: Refusal) -> Exception:
    page = render(request, "account/signup_closed.html", {"why": refusal}, status=refusal.status)
    answer: Exception = ImmediateHttpResponse(page)
    return answer

"""The desk's actions are forms: each says when it is offered, asks why, and does the deed."""

from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from games.core.i18n import Text
from lobby.access.models import MAX_REASON_LENGTH
from lobby.accounts.models import Player
from lobby.moderation.audit import Decision
from lobby.moderation.forms import LineField
from lobby.refusals import Invalid

T = TypeVar("T")


class Receipt(NamedTuple):
    """A page that an action shows once, because what is on it is not kept."""

    template: str
    context: dict[str, Any]


def reason_field(help_text: Any) -> LineField:
    return LineField(
        label=gettext_lazy("Reason"),
        max_length=MAX_REASON_LENGTH,
        help_text=help_text,
        widget=forms.TextInput(attrs={"autocomplete": "off"}),
    )


def staff_of(request: HttpRequest) -> Player:
    assert isinstance(request.user, Player)  # The admin lets nobody else in.
    return request.user


class Action(forms.Form, Generic[T]):
    name: ClassVar[str]
    label: ClassVar[Text]
    icon: ClassVar[str]
    effect: ClassVar[Text] = ""
    """What a volunteer should know before pressing the button."""
    is_grave: ClassVar[bool] = False
    shows_a_page: ClassVar[bool] = False

    reason = reason_field(gettext_lazy("Those affected are told this."))

    def __init__(self, actor: Player, target: T, data: Any = None) -> None:
        super().__init__(data, auto_id=f"{self.name}-%s")
        self.actor, self.target = actor, target
        self.prepare()
        self.fields["reason"] = self.fields.pop("reason")

    def prepare(self) -> None:
        """Add the fields that depend on the target."""

    def is_offered(self) -> bool:
        return True

    def perform(self, decision: Decision) -> Receipt | None:
        """Raises a `Refusal` if it cannot be done, whatever `is_offered` said when it was asked."""
        raise NotImplementedError

    def submit(self) -> Receipt | None:
        if not self.is_valid():
            field = next(field for field in self if field.errors)
            raise Invalid(f"{field.label}: {field.errors[0]}")
        return self.perform(Decision(self.actor, self.cleaned_data["reason"]))

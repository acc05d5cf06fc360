from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from games.core.i18n import _
from lobby.moderation.models import MAX_NOTE_LENGTH, About, Complaint
from lobby.moderation.reports import Target
from lobby.typed import one_line

_OUT_OF_PLACE = {
    About.PLAYER: {Complaint.FAULT},
    About.MESSAGE: {Complaint.FAULT, Complaint.STALLING},
    About.MATCH: {Complaint.NAME, Complaint.SPAM},
}


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return one_line(value or "")


class ReportForm(forms.Form):
    complaint = forms.ChoiceField(
        widget=forms.RadioSelect, error_messages={"required": gettext_lazy("Choose what is wrong.")}
    )
    note = LineField(
        label=gettext_lazy("What happened?"),
        help_text=gettext_lazy("Optional. Only moderators read it."),
        max_length=MAX_NOTE_LENGTH,
        required=False,
        widget=forms.Textarea(attrs={"rows": 3}),
    )
    block = forms.BooleanField(
        help_text=gettext_lazy("You will not see their chat or meet them at a table."),
        required=False,
    )

    def __init__(self, data: Any, target: Target) -> None:
        super().__init__(data)
        self.fields["complaint"].choices = [  # type: ignore[attr-defined]
            (it.value, it.label) for it in Complaint if it not in _OUT_OF_PLACE[target.about]
        ]
        if target.subject:
            self.fields["block"].label = _("Also block {name}", name=target.subject)
        else:
            del self.fields["block"]

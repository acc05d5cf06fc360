"""Dates as the reader's language writes them, in their time zone.

A skeleton names the parts, such as "MMMEd", and the language orders them: "Thu 10 Jan".
Templates get these as filters with `{% load dates %}`.
"""

from datetime import datetime, timedelta

from babel.dates import format_skeleton, format_timedelta, get_datetime_format
from django.utils import timezone

from games.core.i18n import _, current_locale


def day(moment: datetime, skeleton: str = "yMMMMd") -> str:
    local = timezone.localtime(moment)
    return format_skeleton(skeleton, local, local.tzinfo, locale=current_locale())


def day_and_time(moment: datetime, skeleton: str = "yMMMMd") -> str:
    pattern = str(get_datetime_format("medium", current_locale())).replace("'", "")
    return pattern.format(day(moment, "Hm"), day(moment, skeleton))


def ago(moment: datetime) -> str:
    age = timezone.now() - moment
    if age < timedelta(minutes=1):
        return _("just now")
    return format_timedelta(-age, threshold=1, add_direction=True, locale=current_locale())

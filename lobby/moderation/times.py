"""Moments as the desk writes them, in the reader's language and time zone."""

from datetime import datetime

from babel.dates import format_date, format_time
from django.utils import timezone

from games.core.i18n import current_locale


def moment(at: datetime, precision: str = "short") -> str:
    """With the precision "medium" it has the seconds."""
    local, locale = timezone.localtime(at), current_locale()
    return f"{format_date(local, locale=locale)}, {format_time(local, precision, locale=locale)}"

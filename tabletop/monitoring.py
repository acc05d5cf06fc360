"""The Prometheus page."""

from django.conf import settings
from django.db.models import Count, Min
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from lobby import metrics
from lobby.work.models import Job


@require_safe
def metrics_page(request: HttpRequest) -> HttpResponse:
    given = request.headers.get("Authorization", "")
    has_token = settings.METRICS_TOKEN and constant_time_compare(
        given, f"Bearer {settings.METRICS_TOKEN}"
    )
    if not (has_token or request.user.is_staff):
        return HttpResponse(
            "Metrics are for staff, or TABLETOP_METRICS_TOKEN.\n", "text/plain", 403
        )
    now = timezone.now()
    overdue = Job.objects.filter(due_at__lte=now).aggregate(count=Count("pk"), since=Min("due_at"))
    metrics.OVERDUE_JOBS.set(overdue["count"])
    metrics.OVERDUE_SECONDS.set((now - (overdue["since"] or now)).total_seconds())
    metrics.FAILING_JOBS.set(Job.objects.filter(attempts__gt=1).count())
    return HttpResponse(generate_latest(), CONTENT_TYPE_LATEST)

"""What this process counts, for Prometheus. tabletop/monitoring.py serves it."""

from prometheus_client import Gauge, Histogram

MOVE_SECONDS = Histogram(
    "tabletop_move_seconds",
    "From taking a player's move to its commit",
    buckets=(0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
OPEN_SOCKETS = Gauge("tabletop_open_sockets", "Sockets open on this process")
OVERDUE_JOBS = Gauge("tabletop_overdue_jobs", "Jobs of the whole site that are due and not begun")
OVERDUE_SECONDS = Gauge("tabletop_overdue_seconds", "How long the oldest of those has waited")
FAILING_JOBS = Gauge("tabletop_failing_jobs", "Jobs that have been tried more than once")

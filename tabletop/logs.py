"""Keeps out of the log the secrets that mailed links carry, and noise."""

import logging

SECRET_PARTS = ("key", "token")


def without_link_secrets(record: logging.LogRecord) -> bool:
    """Django logs the address of a request that fails."""
    route = getattr(getattr(record, "request", None), "resolver_match", None)
    for part in SECRET_PARTS:
        if route and part in route.kwargs:
            record.msg, record.args = record.getMessage().replace(route.kwargs[part], "…"), ()
    return True


def without_visitors_tracebacks(record: logging.LogRecord) -> bool:
    """A request that Django refuses as suspicious is no fault of the site's, and needs one line."""
    if record.name.startswith("django.security."):
        record.exc_info = None
    return True

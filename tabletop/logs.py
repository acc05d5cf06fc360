"""Keeps the secrets that mailed links carry out of the log."""

import logging

SECRET_PARTS = ("key", "token")


def without_link_secrets(record: logging.LogRecord) -> bool:
    """Django logs the address of a request that fails."""
    route = getattr(getattr(record, "request", None), "resolver_match", None)
    for part in SECRET_PARTS:
        if route and part in route.kwargs:
            record.msg, record.args = record.getMessage().replace(route.kwargs[part], "…"), ()
    return True

"""Notices: on the site, by mail, by push and by webhook."""

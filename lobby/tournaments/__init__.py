"""Tournaments. Pages and the API call `organising`, `entries` and `rulings`, and read `states`."""

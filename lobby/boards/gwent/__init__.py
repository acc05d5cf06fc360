"""Gwent on the site: the table, the card gallery and the deck builder."""

"""Catan's expert: counted cards, a learned evaluation, and a search of the turn."""

"""Matches, their seats and their moves, and the only code that changes them."""

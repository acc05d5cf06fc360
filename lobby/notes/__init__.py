"""A player's private notes on a match."""

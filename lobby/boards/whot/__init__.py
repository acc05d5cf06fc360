"""The board of Whot."""

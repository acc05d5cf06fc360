"""Quick matches and challenges."""

"""The board of nou."""

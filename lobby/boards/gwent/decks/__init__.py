"""The deck builder, and the decks that players keep."""

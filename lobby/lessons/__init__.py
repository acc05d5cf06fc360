"""Each game's lesson: set positions on the real board, with no match and nothing stored."""

"""Days on which a player's clocks by turn stand still."""

"""When a player's clocks by turn stand still: their holidays and their nights."""

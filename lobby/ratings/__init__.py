"""A rating for each game, and the leaderboards."""

"""Players: their accounts, and guests who have none yet."""

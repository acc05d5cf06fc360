from lobby.matchmaking import seeking

seeking.DROP_SEEK.handler(seeking.drop_if_stale)

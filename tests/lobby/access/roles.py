"""The kinds of person as whom every address is tried."""

ROLES = ("visitor", "guest", "outsider", "seated", "banned", "moderator")
ANYONE = set(ROLES)
PLAYERS = ANYONE - {"visitor", "banned"}
MEMBERS = PLAYERS - {"guest"}
SEATED = {"seated"}
MODERATOR = {"moderator"}
NOBODY = set()

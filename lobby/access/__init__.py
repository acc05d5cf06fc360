"""Who may come in, sit down and chat: site settings, invitations, blocks, bans and mutes.

`accounts` asks it too, so it knows a player only as Django's user.
"""

"""Outbid, a small game of sealed bids. docs/game-reference.md quotes it."""

from outbid.game import Outbid

GAME = Outbid()

"""Outbid, a small game of sealed bids. docs/adding-a-game.md walks through it."""

from outbid.game import Outbid

GAME = Outbid()

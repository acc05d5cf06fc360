"""Gwent: a duel over three rounds, in which the art is to spend no more than a round is worth."""

from games.gwent.game import Gwent

GAME = Gwent()

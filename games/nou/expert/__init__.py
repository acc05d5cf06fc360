"""What the search needs: imagined states, and a judgement of them."""

from games.nou.expert.imagining import imagine
from games.nou.expert.search import NouSearch

__all__ = ["NouSearch", "imagine"]

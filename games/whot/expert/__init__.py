"""What the search needs: imagined states, and a judgement of them."""

from games.whot.expert.imagining import imagine
from games.whot.expert.search import WhotSearch

__all__ = ["WhotSearch", "imagine"]

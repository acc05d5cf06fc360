from django.db import models
from django.urls import reverse

from games.gwent.cards import Deck
from games.gwent.catalogue import card_set
from games.gwent.deck_text import export_deck
from games.gwent.decks import deck_problems
from lobby.accounts.models import Player

MAX_NAME_LENGTH = 40


class SavedDeck(models.Model):
    """A player's deck, finished or not. It holds only ids, and is judged by today's cards."""

    owner = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    leader = models.CharField(max_length=40, blank=True)
    cards = models.JSONField(default=dict, blank=True)
    """The copies of each card, by id."""
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-changed_at", "-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("gwent:deck", args=[self.pk])

    @property
    def deck(self) -> Deck:
        """Without any card that a later card set has dropped."""
        known = card_set().cards
        return Deck(
            self.leader if self.leader in known else None,
            {card: copies for card, copies in self.cards.items() if card in known},
        )

    @property
    def retired(self) -> list[str]:
        """The ids that `deck` leaves out."""
        known = card_set().cards
        return [card for card in (self.leader, *self.cards) if card and card not in known]

    @property
    def problems(self) -> list[str]:
        return deck_problems(self.deck, card_set())

    @property
    def text(self) -> str:
        return export_deck(self.deck, card_set())

    @property
    def setup_key(self) -> str:
        """What a form that seats its owner calls it."""
        return f"deck-{self.pk}"

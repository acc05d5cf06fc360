"""The words on cards that need explaining."""

from dataclasses import dataclass

from games.core.i18n import Message, Text, lazy, plazy, translated


@translated
@dataclass(frozen=True)
class Keyword:
    english_name: str
    name: Text
    explanation: Text


def _keyword(name: Message, explanation: Message) -> Keyword:
    return Keyword(name.text, name, explanation)


KEYWORDS = {
    name.text.lower().replace(" ", "_"): _keyword(name, explanation)
    for name, explanation in (
        (plazy("gwent keyword", "Hero"), lazy("No effect touches a hero, for good or ill.")),
        (
            plazy("gwent keyword", "Spell"),
            lazy("It takes effect and goes straight to your graveyard."),
        ),
        (
            plazy("gwent keyword", "Leader"),
            lazy("Once a match, use this ability as your turn instead of playing a card."),
        ),
        (
            plazy("gwent keyword", "Token"),
            lazy("It is in no deck. Only another card brings it to the field."),
        ),
        (
            plazy("gwent keyword", "Deploy"),
            lazy("When you play this from your hand, but not when it is summoned or revived."),
        ),
        (
            plazy("gwent keyword", "Turn end"),
            lazy("At the end of each of your turns, including the one on which you pass."),
        ),
        (
            plazy("gwent keyword", "Death"),
            lazy("When this is destroyed or brought to 0, but not when the round ends."),
        ),
        (plazy("gwent keyword", "Melee"), lazy("Works only on the melee row.")),
        (plazy("gwent keyword", "Ranged"), lazy("Works only on the ranged row.")),
        (plazy("gwent keyword", "Flanked"), lazy("Works only with a unit on both sides of it.")),
        (plazy("gwent keyword", "Alone"), lazy("Works only with no other unit on its row.")),
        (
            plazy("gwent keyword", "Vanguard"),
            lazy("Works only while the enemy has no unit on the field."),
        ),
        (
            plazy("gwent keyword", "Neighbours"),
            lazy("The units directly to the left and right on the same row."),
        ),
        (
            plazy("gwent keyword", "Damage"),
            lazy("Lower a unit's strength. At 0 it goes to the graveyard."),
        ),
        (
            plazy("gwent keyword", "Boost"),
            lazy("Raise a unit's strength. A unit above its base strength is boosted."),
        ),
        (plazy("gwent keyword", "Hurt"), lazy("Below its base strength.")),
        (plazy("gwent keyword", "Heal"), lazy("Bring a hurt unit back to its base strength.")),
        (
            plazy("gwent keyword", "Destroy"),
            lazy("Send a unit to the graveyard. A shield does not stop this."),
        ),
        (
            plazy("gwent keyword", "Sacrifice"),
            lazy("Destroy an ally, and boost this unit by the strength that it had."),
        ),
        (
            plazy("gwent keyword", "Move"),
            lazy("Send a unit to the right end of its other row, if there is room."),
        ),
        (
            plazy("gwent keyword", "Shield"),
            lazy("A shield stops the next damage to its unit, however great, and breaks."),
        ),
        (
            plazy("gwent keyword", "Lock"),
            lazy("A locked unit's abilities do nothing for as long as it is on the field."),
        ),
        (
            plazy("gwent keyword", "Weather"),
            lazy("It lies on a row until the round ends or other weather takes its place."),
        ),
        (
            plazy("gwent keyword", "Draw"),
            lazy("Take your deck's top card. With 10 in hand it goes to the graveyard instead."),
        ),
        (
            plazy("gwent keyword", "Scout"),
            lazy("Look at that many cards of your deck. Keep one, and shuffle the rest back in."),
        ),
        (
            plazy("gwent keyword", "Summon"),
            lazy("Bring a unit to the field, to the right of this one, if its row has room."),
        ),
        (
            plazy("gwent keyword", "Revive"),
            lazy("Bring a unit back from your graveyard at its base strength. Heroes stay there."),
        ),
    )
}
FACING_ROW = _keyword(
    plazy("gwent keyword", "Facing row"),
    lazy("The enemy's row of the same kind: melee faces melee."),
)

"""Every card and leader, in each position where an effect has no room to work."""

import games
from games.gwent.catalogue import card_set
from games.gwent.state import HAND_LIMIT, ROW_LIMIT
from tests.games.gwent.duel import duel, play, unit

HERO = "the-nameless-duke"
PILES = [["plain2", "plain3", "grey-wolf"]] * 2


def after_each_card(fill_hands=False, **position):
    """The table before, and after each card's first and last way of being played."""
    for card in card_set().collectible + card_set().leaders:
        is_leader = card.kind == "leader"
        spare = ["plain1"] * (HAND_LIMIT if fill_hands else 2)
        opening = duel(
            hands=[spare if is_leader else [card.id, *spare[1:]], spare],
            leaders=[card.id if is_leader else None, None],
            **position,
        )
        wanted = ["leader"] if is_leader else ["play", card.id]
        moves = [m for m in opening.legal_moves(0) if m.split()[: len(wanted)] == wanted]
        for move in moves[0], moves[-1]:
            table = games.restore(opening.dump())
            play(table, move)
            if table.state.phase == "choice":
                play(table, table.legal_moves(0)[0])
            assert table.waiting_for() == [1], move
            assert table.game.census(table.state) == table.game.census(opening.state), move
            yield opening.state, table.state, move


def on_every_row(*units):
    return dict.fromkeys(("melee", "ranged", "enemy_melee", "enemy_ranged"), units)


def test_with_no_target_and_empty_decks_the_enemy_is_as_before():
    for before, after, move in after_each_card():
        for pile in ("hand", "deck", "graveyard", "units"):
            assert getattr(after.sides[1], pile) == getattr(before.sides[1], pile), move


def test_no_card_touches_a_hero():
    for before, after, move in after_each_card(**on_every_row(HERO, HERO)):
        for old, new in zip(before.sides, after.sides, strict=True):
            assert all(hero in new.units for hero in old.units), move


def test_no_card_overfills_a_row_or_a_hand():
    position = on_every_row(*["plain4"] * ROW_LIMIT) | {"melee": ["plain4"] * (ROW_LIMIT - 1)}
    for _, after, move in after_each_card(True, decks=PILES, graveyards=PILES, **position):
        for side in after.sides:
            assert len(side.hand) <= HAND_LIMIT, move
            assert max(map(len, side.rows.values())) <= ROW_LIMIT, move


def test_no_card_hurts_a_unit_and_leaves_it_its_shield():
    for _, after, move in after_each_card(**on_every_row(*[unit("plain9", shield=True)] * 3)):
        assert not any(it.is_hurt and it.shield for it in after.sides[1].units), move

"""Move text, the list of legal moves and the refusals."""

import pytest

import games
from games.gwent.moves import GraveyardTarget, Play, RowTarget, UnitTarget, UseLeader
from games.gwent.notation import parse_move
from tests.games.gwent.duel import duel, play, refusal, row, unit


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("play a-b melee 2", Play("a-b", "melee", 2)),
        ("play a target ally ranged", Play("a", target=RowTarget("ally", "ranged"))),
        ("play a ranged 1 target graveyard b", Play("a", "ranged", 1, GraveyardTarget("b"))),
        ("leader target enemy melee 3", UseLeader(UnitTarget("enemy", "melee", 3))),
    ],
)
def test_canonical_text_parses_into_its_parts_and_back(text, move):
    assert parse_move(text) == move
    assert str(move) == text


def test_a_card_may_be_typed_by_its_name_in_any_case():
    (played,) = duel(["ships-parrot"]).play(0, "  PLAY Ship’s  Parrot Melee 1 ")
    assert played.move == "play ships-parrot melee 1"


def test_a_targets_place_is_counted_before_the_card_is_put_down():
    table = duel(["armourer"], melee=["plain1", "plain7"])
    play(table, "play armourer melee 1 target ally melee 1")
    assert row(table)[1:] == [3, 7]


def test_what_a_card_asks_for_depends_on_its_row():
    table = duel(hands=[["foxglove"], ["plain1"]], melee=["plain1"], enemy_ranged=["plain1"])
    assert table.legal_moves(0) == [
        "play foxglove melee 1 target enemy ranged 1",
        "play foxglove melee 2 target enemy ranged 1",
        "play foxglove ranged 1 target ally melee 1",
        "pass",
    ]


def test_with_both_rows_full_only_spells_can_be_played():
    table = duel(["downfall"], melee=["plain1"] * 9, ranged=["plain1"] * 9)
    assert table.legal_moves(0) == ["play downfall", "pass"]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("dance", "That is not a move."),
        ("play", "That is not a move."),
        ("play hermit melee 1", "Hermit is not in your hand."),
        ("play nonesuch", "“nonesuch” is not in your hand."),
        ("play plain1", "needs a row and a place"),
        ("play plain1 melee", "needs a row and a place"),
        ("play plain1 melee 0", "Your melee row has only place 1."),
        ("play plain1 ranged 1", "Your ranged row is full"),
        ("play plain1 melee 1 target enemy melee 1", "takes no target"),
        ("play thunderbolt melee 1", "is a spell"),
        ("play thunderbolt", "must target an enemy unit"),
        ("play thunderbolt target ally ranged 1", "must target an enemy unit"),
        ("play thunderbolt target enemy melee", "must target an enemy unit"),
        ("play thunderbolt target enemy melee 0", "no unit at that place"),
        ("play thunderbolt target enemy melee 3", "no unit at that place"),
        ("play thunderbolt target the moon", "Name a target like"),
        ("play broadside target enemy melee 1", "must target an enemy row"),
        ("play plank-warden melee 1 target enemy melee 1", "must be hurt"),
        ("play plank-warden melee 1 target enemy melee 2", "strength 5 or less"),
        ("play second-burial target graveyard plain1", "nothing to target"),
        ("leader", "You have no leader."),
        ("keep", "The mulligan is over."),
        ("mulligan plain1", "The mulligan is over."),
        ("choose plain1", "no cards to choose from"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(text, why):
    hand = ["thunderbolt", "broadside", "plank-warden", "second-burial"]
    table = duel(hand, ranged=["plain1"] * 9, enemy_melee=["plain2", unit("plain9", 8)])
    assert why in refusal(table, text)


def test_nothing_else_may_be_done_during_a_mulligan_or_a_choice():
    assert "finish your mulligan" in refusal(games.start("gwent", 2, seed=1), "pass")
    table = duel(["old-map"], deck=["plain2"])
    play(table, "play old-map")
    assert "First choose" in refusal(table, "pass")
    assert "not one of the cards" in refusal(table, "choose plain3")


def test_a_used_leader_is_refused():
    table = duel(leaders=["the-antler-king", None])
    play(table, "leader")
    play(table, "pass")
    assert "already used" in refusal(table, "leader")
